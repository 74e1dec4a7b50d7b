"""No two entrants of an event have the same name."""

from collections.abc import Iterable
from itertools import chain, count

from gamehall.classes.lists.naming import fold
from gamehall.identity.names import MAX_NAME_LENGTH, shorten
from gamehall.identity.players import choose_name

MAX_TYPED_NAME_LENGTH = 33
"""For someone who is no player of the hall. It is what FIDE's report file has room for."""
_LABELS = ("Deleted player", "Removed player")


def parse_typed_name(text: str) -> str:
    """A name that an organiser has typed. Raises `Refused`."""
    return choose_name(text, MAX_TYPED_NAME_LENGTH)


def is_free(name: str, others: Iterable[str]) -> bool:
    return fold(name) not in map(fold, chain(others, _LABELS))


def free_name(name: str, others: Iterable[str]) -> str:
    """The name, or `Anna 2` if one of the others has it."""
    taken = list(others)
    endings = (f" {number}" for number in count(2))
    numbered = (shorten(name, MAX_NAME_LENGTH - len(end)).rstrip() + end for end in endings)
    return next(choice for choice in chain([name], numbered) if is_free(choice, taken))
