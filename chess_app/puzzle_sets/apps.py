from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig


class PuzzleSetsConfig(FeatureConfig):
    default = True
    name = "chess_app.puzzle_sets"
    label = "chess_puzzle_sets"
    verbose_name = _("Chess puzzle sets")
