from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class ShowingConfig(FeatureConfig):
    default = True
    name = "chess_app.showing"
    label = "chess_showing"
    verbose_name = _("Chess demonstrations")
