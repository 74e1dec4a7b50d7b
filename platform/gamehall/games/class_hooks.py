"""What a game or a feature shows in a class."""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Roster:
    """Pupils of a class, about whom its teachers ask."""

    class_id: int
    player_ids: Sequence[int]
    shared: Set[int]
    """Those who are, or were, in other teachers' classes too.

    Show of them only what was done for or in this class, and what every member of the hall sees.
    """
    open_classes: Set[int] = frozenset()
    """The ids of the classes that all of its teachers teach, its own among them."""

    @property
    def unshared(self) -> list[int]:
        return [player_id for player_id in self.player_ids if player_id not in self.shared]


@dataclass(frozen=True)
class Column:
    """A column of the teacher's table."""

    title: StrOrPromise
    values: Mapping[int, str | int]
    """By player id. A pupil without one gets an empty cell."""


@dataclass(frozen=True, kw_only=True)
class ClassCall:
    """A page to which a class's pupils are taken, unless they are in a game."""

    id: str
    """A browser is taken there once for each id. After that a banner leads there."""
    url: str
    """The class's focus opens it."""
    label: StrOrPromise
    """What is going on, as a sentence."""
    action: StrOrPromise
    """The words of the banner's link."""


@dataclass(frozen=True)
class RatingKeeper:
    """Takes the ratings of a class's list. Both functions go by player id."""

    earned: Callable[[Collection[int]], Set[int]]
    """Which of these players have earned a rating, which a list cannot replace."""
    give: Callable[[Mapping[int, int]], None]
    """Called in the import's transaction, with the players locked. It keeps what was earned."""


@dataclass(frozen=True)
class Link:
    title: StrOrPromise
    url: str
    detail: StrOrPromise = ""
