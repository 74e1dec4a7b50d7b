"""The maze's leaderboards: most wins, and the fastest exit for each size."""

from gamehall.results.boards import Board, Measure
from maze.rules.settings import DEFAULT_SIZE, SIZES


def win_category(size: int) -> str:
    return f"win-{size}"


WIN_CATEGORIES = [win_category(size) for size in SIZES]

BOARDS = [
    Board("maze-wins", "Most wins", WIN_CATEGORIES, Measure.TOTAL_SCORE, "Wins"),
    *(
        Board(
            f"maze-fastest-{size}",
            f"Fastest exit, size {size}",
            [win_category(size)],
            Measure.FASTEST,
            "Time",
        )
        for size in sorted(SIZES, key=lambda size: size != DEFAULT_SIZE)
    ),
]
