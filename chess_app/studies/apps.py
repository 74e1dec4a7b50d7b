from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class StudiesConfig(FeatureConfig):
    default = True
    name = "chess_app.studies"
    label = "chess_studies"
    verbose_name = _("Chess studies")
