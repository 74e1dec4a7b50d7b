"""What a bot's side sends back for a turn. The other side trusts none of it."""

from typing import Annotated, Any, Literal

import msgspec

MAX_REPLY_BYTES = 128 * 1024
MAX_DETAIL = 500

FaultKind = Literal[
    "syntax", "error", "noTurn", "badAnswer", "tooSlow", "outOfTime", "flood", "memory", "stopped"
]
"""`tooSlow` is about one turn and `outOfTime` about all of them. A `stopped` bot ended itself."""

Line = Annotated[int, msgspec.Meta(ge=1, le=1_000_000)]


class Advice(msgspec.Struct):
    """On a slip of the bot's author."""

    slip: str
    """A key of `gamehall.workshop.advice.SENTENCES`."""
    words: dict[str, str] = {}
    """For the parts of that sentence."""


class Hint(msgspec.Struct):
    """Advice for a bot that has not failed."""

    line: Line
    advice: Advice


class Fault(msgspec.Struct):
    """Why a bot plays no further."""

    kind: FaultKind
    detail: Annotated[str, msgspec.Meta(max_length=MAX_DETAIL)] = ""
    """Python's own words, or the answer that made no sense."""
    line: Line | None = None
    callers: Annotated[list[Line], msgspec.Meta(max_length=10)] = []
    """The bot's lines that led to `line`, the nearest first."""
    advice: Advice | None = None


class Reply(msgspec.Struct, omit_defaults=True):
    answer: Any = None
    line: Line | None = None
    """Of the `return` that gave the answer."""
    printed: str = ""
    fault: Fault | None = None


_decode = msgspec.json.Decoder(Reply).decode


def read_reply(text: str | bytes) -> Reply:
    try:
        if len(text) <= MAX_REPLY_BYTES:
            return _decode(text)
    except (ValueError, RecursionError):
        pass
    return Reply(fault=Fault("badAnswer"))
