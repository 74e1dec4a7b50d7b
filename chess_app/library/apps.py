from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class LibraryConfig(FeatureConfig):
    default = True
    name = "chess_app.library"
    label = "chess_library"
    verbose_name = _("Chess puzzle library")
