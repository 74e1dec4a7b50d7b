"""The maze's leaderboards, which rank the wins in public rooms: the most, and the fastest."""

from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.results.boards import Board, Measure
from gamehall.results.team_games import house_board
from maze.rules.settings import PUBLIC, SIZES


def win_category(size: int, *, is_public: bool) -> str:
    """A win in a private room or a game night has a category that no board ranks."""
    return f"win-{size}" if is_public else f"private-win-{size}"


def _fastest_title(size: int) -> str:
    return gettext("Fastest exit, size %(size)s") % {"size": size}


WIN_CATEGORIES = [win_category(size, is_public=each) for size in SIZES for each in (True, False)]
_RANKED = [win_category(PUBLIC.size, is_public=True)]

BOARDS = [
    Board(
        "maze-wins",
        _("Most wins"),
        _RANKED,
        Measure.TOTAL_SCORE,
        _("Wins"),
        private_categories=[win_category(size, is_public=False) for size in SIZES],
    ),
    Board(
        f"maze-fastest-{PUBLIC.size}",
        lazy(_fastest_title, str)(PUBLIC.size),
        _RANKED,
        Measure.FASTEST,
        _("Time"),
    ),
    house_board("maze", "flags", _("Flags: wins over the house")),
]
