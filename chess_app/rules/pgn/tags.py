"""The names and values of a game's tags."""

import re

from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

MAX_TAG_LENGTH = 100
ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")
"""The tags that the standard puts first, in its order."""
DESCRIPTIVE = (*ROSTER, "WhiteElo", "BlackElo")
"""The tags that a review keeps."""

_SPELLINGS = {name.lower(): name for name in (*DESCRIPTIVE, "FEN", "SetUp", "Variant")}
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def tidy_tag(name: str, value: str) -> tuple[str, str]:
    line = re.sub(r"[\t\n]+", " ", _DIRECTION_MARKS.sub("", value))
    return _SPELLINGS.get(name.lower(), name), line.strip()[:MAX_TAG_LENGTH]


def apply_name_rule(tags: dict[str, str]) -> None:
    """The players' names follow the hall's rule for names. One that breaks it is left out."""
    for side in tags.keys() & {"White", "Black"}:
        try:
            tags[side] = parse_name(tags[side], MAX_TAG_LENGTH)
        except Refused:
            del tags[side]


def rank(name: str) -> int:
    """Where the standard puts a tag."""
    return ROSTER.index(name) if name in ROSTER else len(ROSTER)
