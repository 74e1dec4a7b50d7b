from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class AssignmentsConfig(FeatureConfig):
    default = True
    name = "gamehall.assignments"
    verbose_name = _("Assignments")
