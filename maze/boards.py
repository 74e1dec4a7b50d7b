"""The maze's leaderboards: most wins, and the fastest exit for each size."""

from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.results.boards import Board, Measure
from maze.rules.settings import DEFAULT_SIZE, SIZES


def win_category(size: int) -> str:
    return f"win-{size}"


def _fastest_title(size: int) -> str:
    return gettext("Fastest exit, size %(size)s") % {"size": size}


WIN_CATEGORIES = [win_category(size) for size in SIZES]

BOARDS = [
    Board("maze-wins", _("Most wins"), WIN_CATEGORIES, Measure.TOTAL_SCORE, _("Wins")),
    *(
        Board(
            f"maze-fastest-{size}",
            lazy(_fastest_title, str)(size),
            [win_category(size)],
            Measure.FASTEST,
            _("Time"),
        )
        for size in sorted(SIZES, key=lambda size: size != DEFAULT_SIZE)
    ),
]
