"""What a check reports, and how it walks a document that may have any shape."""

import re
from typing import Any

import msgspec

from dogs.rules.config.format import NO_NUL
from gamehall.refusal import gettext_noop

_REWORDED = {
    "Expected `(?:array|str)` of length >= 1": gettext_noop("Must not be empty"),
    re.escape(f"Expected `str` matching regex {NO_NUL!r}"): gettext_noop(
        "Must not hold a NUL character"
    ),
    "Expected (?P<wanted>`.*`), got (?P<given>.*)": gettext_noop(
        "Expected %(wanted)s, got %(given)s"
    ),
    r"Expected (?P<wanted>`\w+` [<>=].*)": gettext_noop("Expected %(wanted)s"),
}


class Finding:
    """`template` and `values` are as in a `Refused`, so that a page can translate the cause."""

    def __init__(self, place: str, template: str, **values: str | float) -> None:
        self.place, self.template, self.values = place, template, values

    @classmethod
    def of_error(cls, error: msgspec.ValidationError, place: str) -> "Finding":
        cause, _, path = str(error).partition(" - at `$")
        place += path.removesuffix("`")
        for pattern, template in _REWORDED.items():
            if parts := re.fullmatch(pattern, cause):
                return cls(place, template, **parts.groupdict())
        return cls(place, cause)

    def __str__(self) -> str:
        return f"{self.place}: {self.template % self.values if self.values else self.template}"


def list_at(parent: Any, key: str) -> list[Any]:
    """Empty unless `parent` is an object with a list under that key."""
    items = parent.get(key) if isinstance(parent, dict) else None
    return items if isinstance(items, list) else []
