"""Sets that a bot goes through in sorted order.

Python's own order follows hashes, which differ between a browser's 32 bits and a computer's 64.
A bot that takes the first of a set would then score differently in the two.
"""

from collections.abc import Callable, Iterator
from typing import Any

_MAKE_NEW_SETS = [
    *(f"__{side}{operator}__" for side in ("", "r") for operator in ("and", "or", "sub", "xor")),
    *("copy", "difference", "intersection", "symmetric_difference", "union"),
]


def _sorted_kind(plain: Any) -> Any:
    def in_order(self: Any) -> Iterator[Any]:
        items = list(plain.__iter__(self))
        try:
            return iter(sorted(items))
        except TypeError:
            return iter(sorted(items, key=repr))

    def as_text(self: Any) -> str:
        return f"{{{repr(list(self))[1:-1]}}}" if self else f"{plain.__name__}()"

    def keeping_kind(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*sets: Any) -> Any:
            result = method(*sets)
            return result if result is NotImplemented else kind(result)

        return call

    methods = {name: keeping_kind(getattr(plain, name)) for name in _MAKE_NEW_SETS}
    kind = type(plain.__name__, (plain,), {"__iter__": in_order, "__repr__": as_text, **methods})
    return kind


def _pop_first(self: set[Any]) -> Any:
    for first in self:
        self.remove(first)
        return first
    raise KeyError("pop from an empty set")


SortedSet = _sorted_kind(set)
SortedSet.pop = _pop_first
SortedFrozenSet = _sorted_kind(frozenset)
