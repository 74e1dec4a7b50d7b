"""Draws puzzles by theme and difficulty. No query reads more than `MANY` rows of an index."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from django.db.models import QuerySet
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from chess_app.library.models import ImportedPuzzle
from chess_app.library.rules.puzzle import Difficulty, Puzzle, Theme
from chess_app.library.shipped import shipped_puzzles

THEMES: dict[str, StrOrPromise] = {
    Theme.FREE_PIECE: pgettext_lazy("puzzle theme", "A free piece"),
    Theme.MATE_IN_ONE: pgettext_lazy("puzzle theme", "Mate in one"),
    Theme.FORK: pgettext_lazy("puzzle theme", "A fork"),
    Theme.PIN: pgettext_lazy("puzzle theme", "A pin"),
    Theme.MATE_IN_TWO: pgettext_lazy("puzzle theme", "Mate in two"),
    Theme.SKEWER: pgettext_lazy("puzzle theme", "A skewer"),
    Theme.DISCOVERED_ATTACK: pgettext_lazy("puzzle theme", "A discovered attack"),
    Theme.MATE_IN_THREE: pgettext_lazy("puzzle theme", "Mate in three"),
    Theme.OTHER: pgettext_lazy("puzzle theme", "Other tactics"),
}
DIFFICULTIES: dict[str, StrOrPromise] = {
    Difficulty.EASY: pgettext_lazy("puzzle difficulty", "Easy"),
    Difficulty.MEDIUM: pgettext_lazy("puzzle difficulty", "Medium"),
    Difficulty.HARD: pgettext_lazy("puzzle difficulty", "Hard"),
    Difficulty.EXPERT: pgettext_lazy("puzzle difficulty", "Very hard"),
}
MANY = 1000
ROWS_IN_A_READ = 20

Kind = tuple[str, str]
"""A theme and a difficulty."""


def available() -> dict[Kind, int]:
    """How many puzzles there are of each kind that has any. Counting stops at `MANY`."""
    shipped: Counter[Kind] = Counter((each.theme, each.difficulty) for each in shipped_puzzles())
    counts = {kind: shipped[kind] + _rows_of(kind).values("pk")[:MANY].count() for kind in _kinds()}
    return {kind: min(count, MANY) for kind, count in counts.items() if count}


def choose(theme: str, difficulty: str, count: int, excluding: Iterable[str] = ()) -> list[Puzzle]:
    """`count` different puzzles, or all that there are, at random and then the easiest first.

    An empty `theme` or `difficulty` means any. `excluding` has the FENs of puzzles to pass over.
    """
    kinds = _kinds(theme, difficulty)
    sources = [source for kind in kinds for source in (_shipped(kind), _imported(kind))]
    seen = set(excluding)
    chosen: list[Puzzle] = []
    while sources and len(chosen) < count:
        source = random.choice(sources)
        if (puzzle := next(source, None)) is None:
            sources.remove(source)
        elif puzzle.fen not in seen:
            seen.add(puzzle.fen)
            chosen.append(puzzle)
    order = list(Difficulty)
    return sorted(chosen, key=lambda each: (order.index(each.difficulty), each.rating or 0))


def find(name: str) -> Puzzle | None:
    """A chosen puzzle again, by its `key`, or by its FEN if it has none."""
    if row := ImportedPuzzle.objects.filter(key=name).first():
        return row.as_puzzle()
    return next((each for each in shipped_puzzles() if each.fen == name), None)


def _kinds(theme: str = "", difficulty: str = "") -> list[Kind]:
    return list(product([theme] if theme else THEMES, [difficulty] if difficulty else DIFFICULTIES))


def _rows_of(kind: Kind) -> QuerySet[ImportedPuzzle]:
    return ImportedPuzzle.objects.filter(theme=kind[0], difficulty=kind[1])


def _shipped(kind: Kind) -> Iterator[Puzzle]:
    fitting = [each for each in shipped_puzzles() if (each.theme, each.difficulty) == kind]
    yield from random.sample(fitting, len(fitting))


def _imported(kind: Kind) -> Iterator[Puzzle]:
    """Once round from a random row. Neighbours in lichess's file have nothing in common."""
    rows = _rows_of(kind).order_by("pk")
    ids = rows.values_list("pk", flat=True)
    first, last = ids.first(), ids.last()
    if first is None or last is None:
        return
    start = random.randint(first, last)
    for begin, end in ((start, last), (first, start - 1)):
        while batch := list(rows.filter(pk__range=(begin, end))[:ROWS_IN_A_READ]):
            yield from (row.as_puzzle() for row in batch)
            begin = batch[-1].pk + 1
