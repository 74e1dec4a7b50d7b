"""An order for any values that owes nothing to hashes or addresses, which differ by computer."""

import re
from bisect import insort
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from operator import lt
from typing import Any

_ADDRESS = re.compile(r" at 0x([0-9a-fA-F]+)")


class Births:
    """When each of one bot's objects was made."""

    def __init__(self) -> None:
        self.serials: dict[int, int] = {}
        """By the object's address."""
        self.next_serial = count()


_births = Births()


def use_births(births: Births) -> None:
    """Those of the bot that is about to run."""
    global _births
    _births = births


def forget_objects() -> None:
    _births.serials.clear()
    _births.next_serial = count()


def note_object(made: Any) -> Any:
    # A copy of a list or a dict is never in a set, and its address may go to something that is.
    if type(made).__hash__ is not None:
        _births.serials[id(made)] = next(_births.next_serial)
    return made


def describe(value: Any) -> str:
    """As `repr`, but where that shows an object's address, this shows when it was made."""
    return _ADDRESS.sub(lambda at: f" {_births.serials.get(int(at[1], 16), 0):012}", repr(value))


def in_order(values: Iterable[Any]) -> list[Any]:
    """Sorted. Where `<` leaves the order open, their descriptions decide, and then their age."""
    items = list(values)
    with suppress(TypeError):
        items.sort()
        if all(map(lt, items, items[1:])):
            return items
    items.sort(key=lambda item: (describe(item), _births.serials.get(id(item), 0)))
    with suppress(TypeError):
        # With a partial order, as among frozensets, `sort` differs between versions of Python.
        ordered: list[Any] = []
        for item in items:
            insort(ordered, item)
        return ordered
    return items
