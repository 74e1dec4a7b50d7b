"""Sets that a bot goes through in sorted order.

Python's own order follows hashes, which differ between a browser's 32 bits and a computer's 64.
A bot that takes the first of a set would then score differently in the two.
"""

from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Set
from typing import Any

from gamehall.workshop.trials.ordering import in_order

_MAKE_NEW_SETS = [
    *(f"__{side}{operator}__" for side in ("", "r") for operator in ("and", "or", "sub", "xor")),
    *("copy", "difference", "intersection", "symmetric_difference", "union"),
]


def _sorted_kind(plain: Any) -> Any:
    def iterate(self: Any) -> Iterator[Any]:
        return iter(in_order(plain.__iter__(self)))

    def as_text(self: Any) -> str:
        return f"{{{repr(list(self))[1:-1]}}}" if self else f"{plain.__name__}()"

    def keeping_kind(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*sets: Any) -> Any:
            result = method(*sets)
            return result if result is NotImplemented else kind(result)

        return call

    methods = {name: keeping_kind(getattr(plain, name)) for name in _MAKE_NEW_SETS}
    kind = type(plain.__name__, (plain,), {"__iter__": iterate, "__repr__": as_text, **methods})
    return kind


def _pop_first(self: set[Any]) -> Any:
    for first in self:
        self.remove(first)
        return first
    raise KeyError("pop from an empty set")


SortedSet = _sorted_kind(set)
SortedSet.pop = _pop_first
SortedFrozenSet = _sorted_kind(frozenset)


class DictView(Set[Any]):
    """A dict's `keys()` or `items()`, in the dict's order, whose `-` and `&` give a sorted set."""

    def __init__(self, view: Any) -> None:
        self._view = view

    @classmethod
    def _from_iterable(cls, values: Iterable[Any]) -> Any:
        return SortedSet(values)

    def __contains__(self, value: object) -> bool:
        return value in self._view

    def __iter__(self) -> Any:
        return iter(self._view)

    def __reversed__(self) -> Any:
        return reversed(self._view)

    def __len__(self) -> int:
        return len(self._view)

    def __repr__(self) -> str:
        return repr(self._view)

    @property
    def mapping(self) -> Any:
        return self._view.mapping


def sort_views(method: Any) -> Any:
    """Takes whatever a bot finds under `.keys` or `.items`, which may be a list of its own."""
    if not callable(method) or getattr(method, "__name__", "") not in ("keys", "items"):
        return method

    def call(*given: Any, **named: Any) -> Any:
        found = method(*given, **named)
        return DictView(found) if isinstance(found, KeysView | ItemsView) else found

    return call
