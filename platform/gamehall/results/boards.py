"""What a leaderboard is. Free of Django, so that a game can declare its boards anywhere."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto


class Measure(Enum):
    BEST_SCORE = auto()
    TOTAL_SCORE = auto()
    FASTEST = auto()


@dataclass(frozen=True)
class Board:
    """Ranks players by their results in some of a game's categories."""

    key: str
    """Unique in the hall, and stored: `chess`, `maze-fastest-7`."""
    title: str
    categories: Collection[str]
    measure: Measure = Measure.BEST_SCORE
    unit: str = "Score"
    """The heading of the value's column."""

    def merit(self, score: int, duration_ms: int) -> int:
        """What a result is worth here. More is better on every board."""
        return -duration_ms if self.measure is Measure.FASTEST else score

    def combine(self, merit: int, other: int) -> int:
        return merit + other if self.measure is Measure.TOTAL_SCORE else max(merit, other)

    def show(self, merit: int) -> str:
        return f"{-merit / 1000:.2f} s" if self.measure is Measure.FASTEST else f"{merit:,}"


def periods_of(day: date) -> dict[str, str]:
    """The stored keys of the three periods that hold a day. Weeks start on Monday."""
    return {"today": f"d{day:%Y-%m-%d}", "week": f"w{day:%G-%V}", "all": "all"}
