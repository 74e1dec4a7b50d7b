"""What a leaderboard is. It needs no models, so a game can declare its boards anywhere."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from django.utils.formats import number_format
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

SCORE = gettext_lazy("Score")


class Measure(Enum):
    BEST_SCORE = auto()
    TOTAL_SCORE = auto()
    FASTEST = auto()


@dataclass(frozen=True)
class Board:
    """Ranks players by their results in some of a game's categories."""

    key: str
    """Unique in the hall, and stored: `chess`, `maze-fastest-7`."""
    title: StrOrPromise
    categories: Collection[str]
    measure: Measure = Measure.BEST_SCORE
    unit: StrOrPromise = SCORE
    """The heading of the value's column."""
    min_score: int | None = None
    """A result with less does not count."""
    private_categories: Collection[str] = ()
    """The same kind of result from private rooms and nights, which only a class's table counts."""

    def counts(self, category: str, score: int) -> bool:
        return category in self.categories and (self.min_score is None or score >= self.min_score)

    def merit(self, score: int, duration_ms: int) -> int:
        """What a result is worth here. More is better on every board."""
        return -duration_ms if self.measure is Measure.FASTEST else score

    def combine(self, merit: int, other: int) -> int:
        return merit + other if self.measure is Measure.TOTAL_SCORE else max(merit, other)

    def show(self, merit: int) -> str:
        if self.measure is Measure.FASTEST:
            return gettext("%(seconds)s s") % {"seconds": number_format(f"{-merit / 1000:.2f}")}
        return number_format(merit, force_grouping=True)


def periods_of(day: date) -> dict[str, str]:
    """The stored keys of the three periods that hold a day. Weeks start on Monday."""
    return {"today": f"d{day:%Y-%m-%d}", "week": f"w{day:%G-%V}", "all": "all"}
