"""Words msgspec's errors so that they can be translated. Free of Django, so rules can use it."""

import re
from typing import NamedTuple

import msgspec

from gamehall.refusal import gettext_noop

_REWORDED = {
    "Expected `(?:array|str)` of length >= 1": gettext_noop("Must not be empty"),
    r"Expected `array` of length <= (?P<most>\d+)": gettext_noop(
        "The list is too long. Its limit is %(most)s"
    ),
    "Expected (?P<wanted>`.*`), got (?P<given>.*)": gettext_noop(
        "Expected %(wanted)s, got %(given)s"
    ),
    r"Expected (?P<wanted>`\w+` [<>=].*)": gettext_noop("Expected %(wanted)s"),
    "Object missing required field `(?P<key>.*)`": gettext_noop("`%(key)s` is missing"),
    "Object contains unknown field `(?P<key>.*)`": gettext_noop("`%(key)s` is no known key"),
}


class Mismatch(NamedTuple):
    place: str
    """A path such as `$.seeds[0]`."""
    template: str
    values: dict[str, str]
    """Both as in a `Refused`."""


def read_mismatch(error: msgspec.ValidationError) -> Mismatch:
    cause, _, path = str(error).partition(" - at `$")
    place = "$" + path.removesuffix("`")
    for pattern, template in _REWORDED.items():
        if parts := re.fullmatch(pattern, cause, re.DOTALL):
            return Mismatch(place, template, parts.groupdict())
    return Mismatch(place, cause, {})
