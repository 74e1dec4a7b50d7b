"""Hands the ratings of a class's list to the games that keep ratings. This queries the database."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gamehall.classes.lists.columns import Listed
from gamehall.classes.lists.naming import identity
from gamehall.classes.models import Pupil
from gamehall.games import features
from gamehall.games.class_hooks import RatingKeeper


@dataclass(frozen=True)
class KnownRating:
    """The rating in a row whose name is in the class already."""

    listed: Listed
    pupil: Pupil | None
    """None among namesakes, since nothing says which row is whose."""
    is_earned: bool

    @property
    def is_given(self) -> bool:
        return self.pupil is not None and not self.is_earned


def rating_keepers() -> list[RatingKeeper]:
    return [keeper for feature in features() if (keeper := feature.rating_keeper())]


def known_ratings(present: Sequence[Pupil], listed: Sequence[Listed]) -> list[KnownRating]:
    names = [identity(pupil.given_name, pupil.family_name) for pupil in present]
    pupils, in_class = dict(zip(names, present, strict=True)), Counter(names)
    rows = [(identity(row.given, row.family), row) for row in listed]
    in_list = Counter(name for name, _ in rows)
    ids = [pupil.pk for pupil in present]
    earned = {pk for keeper in rating_keepers() for pk in keeper.earned(ids)}
    known, seen = [], Counter[tuple[str, ...]]()
    for name, row in rows:
        seen[name] += 1
        if row.rating and seen[name] <= in_class[name]:
            pupil = pupils[name] if in_class[name] == in_list[name] == 1 else None
            known.append(KnownRating(row, pupil, pupil is not None and pupil.pk in earned))
    return known


def give_ratings(rows: Mapping[int, Listed]) -> None:
    """By player id, for a transaction that holds these players' rows."""
    if ratings := {player_id: row.rating for player_id, row in rows.items() if row.rating}:
        for keeper in rating_keepers():
            keeper.give(ratings)
