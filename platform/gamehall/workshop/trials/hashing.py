"""A `hash` for bots. Python's own has 32 bits in a browser and 64 on a computer."""

import sys
from contextlib import suppress
from numbers import Number
from typing import Any
from zlib import crc32

from gamehall.workshop.trials.ordering import describe

_PRIME = 2**31 - 1


def bot_hash(value: Any, /) -> int:
    own = hash(value)
    # When a dict or a set asks a `__hash__`, it compares the answer with hashes of Python's own.
    caller = sys._getframe(1)
    if caller.f_code.co_name == "__hash__" and sys._getframe(2).f_code is not _steady.__code__:
        return own
    return _steady(value)


def _steady(value: Any) -> int:
    """Equal values get equal hashes, and a small whole number is its own, as in Python."""
    method: Any = type(value).__hash__
    if getattr(method, "__globals__", {}).get("__name__") == "bot":
        return int(method(value))
    if isinstance(value, tuple):
        return crc32(repr([_steady(part) for part in value]).encode())
    if isinstance(value, frozenset):
        return sum(map(_steady, value)) % _PRIME
    if isinstance(value, Number):
        with suppress(AttributeError, OverflowError, ValueError):
            top, bottom = value.as_integer_ratio()  # type: ignore[attr-defined]
            size: int = abs(top) * pow(bottom, -1, _PRIME) % _PRIME
            return -size if top < 0 else size
    return crc32(ascii(value if isinstance(value, str) else describe(value)).encode())
