from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class FocusConfig(FeatureConfig):
    default = True
    name = "gamehall.focus"
    verbose_name = _("Focus")
