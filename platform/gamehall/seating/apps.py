from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class SeatingConfig(FeatureConfig):
    default = True
    name = "gamehall.seating"
    verbose_name = _("Live view")
