"""Chess among the hall's results."""

from django.utils.translation import gettext_lazy as _

from gamehall.results.boards import Board

GAME = "chess_app"
"""The app's label, by which results and a night's stages name their game."""
WIN = "win"
"""The category of the results that score."""

BEST_WIN = Board("chess", _("Best win"), [WIN])
