"""An order for any values that owes nothing to hashes or addresses, which differ by computer."""

import re
from bisect import insort
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from operator import lt
from typing import Any

_ADDRESS = re.compile(r" at 0x([0-9a-fA-F]+)")
_serials: dict[int, int] = {}
"""When each of the bot's objects was made, by its address."""
_next_serial = count()


def forget_objects() -> None:
    global _next_serial
    _serials.clear()
    _next_serial = count()


def note_object(made: Any) -> Any:
    # A copy of a list or a dict is never in a set, and its address may go to something that is.
    if type(made).__hash__ is not None:
        _serials[id(made)] = next(_next_serial)
    return made


def describe(value: Any) -> str:
    """As `repr`, but where that shows an object's address, this shows when it was made."""
    return _ADDRESS.sub(lambda at: f" {_serials.get(int(at[1], 16), 0):012}", repr(value))


def in_order(values: Iterable[Any]) -> list[Any]:
    """Sorted. Where `<` leaves the order open, their descriptions decide, and then their age."""
    items = list(values)
    with suppress(TypeError):
        items.sort()
        if all(map(lt, items, items[1:])):
            return items
    items.sort(key=lambda item: (describe(item), _serials.get(id(item), 0)))
    with suppress(TypeError):
        # With a partial order, as among frozensets, `sort` differs between versions of Python.
        ordered: list[Any] = []
        for item in items:
            insort(ordered, item)
        return ordered
    return items
