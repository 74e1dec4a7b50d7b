"""A comment's text, and the commands such as `[%cal Ge2e4]` that PGN keeps among it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

SHAPE = "[GRYB](?:[a-h][1-8]){1,2}"
"""A colour, and the square of a circle or the two squares of an arrow."""
COMMAND = r"\[%\w++(?:\s[^\[\]{}]*+)?\]"

_COMMANDS = re.compile(rf"(?:{COMMAND}\s*+)++")
_SHAPE_COMMAND = re.compile(rf"\[%c[as]l\s++({SHAPE}(?:[\s,]++{SHAPE})*+)[\s,]*+\]")
# PGN has no escapes. A brace would end the comment, `[%` would begin a command, and a bracket at
# the start of a line would begin a game on lichess. These are written as their full-width twins.
_SYNTAX = re.compile(r"[{}]|\[(?=%)|(?<=\n)\[")
_TWINS = re.compile("[｛｝]|［(?=%)|(?<=\n)［")
_TO_FULL_WIDTH = ord("｛") - ord("{")


class Comment(NamedTuple):
    text: str
    shapes: list[str]
    commands: str
    """Those that draw no shapes, as they were written."""


def read_comments(comments: Iterable[str]) -> Comment:
    """Several comments in a row become one, with a line for each."""
    texts, shapes, commands = list[str](), list[str](), list[str]()
    for comment in comments:
        for command in re.findall(COMMAND, comment):
            if drawn := _SHAPE_COMMAND.fullmatch(command):
                shapes += map(plain_shape, re.findall(SHAPE, drawn[1]))
            else:
                commands.append(" ".join(command.split()))
        texts.append(" ".join(filter(None, map(str.strip, _COMMANDS.split(comment)))))
    text = _TWINS.sub(
        lambda twin: chr(ord(twin[0]) - _TO_FULL_WIDTH), "\n".join(filter(None, texts))
    )
    return Comment(text, [*dict.fromkeys(shapes)], " ".join(commands))


def write_comments(text: str, shapes: Sequence[str] = (), commands: str = "") -> list[str]:
    """As lichess writes them: the text, and then a comment with the circles and the arrows."""
    text = _SYNTAX.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), text)
    circles = ",".join(shape for shape in shapes if not shape[3:])
    arrows = ",".join(shape for shape in shapes if shape[3:])
    drawn = (circles and f"[%csl {circles}]") + (arrows and f"[%cal {arrows}]")
    return [*filter(None, (f"{commands} {text}".strip(), drawn))]


def plain_shape(shape: str) -> str:
    """An arrow from a square to itself is a circle."""
    return shape[:3] if shape[1:3] == shape[3:] else shape
