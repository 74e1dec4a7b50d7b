"""What a check reports, and how it walks a document that may have any shape."""

from typing import Any

import msgspec

from dogs.rules.config.format import NO_NUL
from gamehall.mismatch import read_mismatch
from gamehall.refusal import gettext_noop

_HOLDS_NUL = f"Expected `str` matching regex {NO_NUL!r}"


class Finding:
    """`template` and `values` are as in a `Refused`, so that a page can translate the cause."""

    def __init__(self, place: str, template: str, **values: str | float) -> None:
        self.place, self.template, self.values = place, template, values

    @classmethod
    def of_error(cls, error: msgspec.ValidationError, place: str) -> "Finding":
        path, template, values = read_mismatch(error)
        if template == _HOLDS_NUL:
            template = gettext_noop("Must not hold a NUL character")
        return cls(place + path.removeprefix("$"), template, **values)

    def __str__(self) -> str:
        return f"{self.place}: {self.template % self.values if self.values else self.template}"


def list_at(parent: Any, key: str) -> list[Any]:
    """Empty unless `parent` is an object with a list under that key."""
    items = parent.get(key) if isinstance(parent, dict) else None
    return items if isinstance(items, list) else []
