"""The stored form of games between two sides. A change needs a new version, unless it is optional.

A replay holds frames and not answers, so it plays the same after the rules have changed.
"""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from gamehall.teams import leading_side
from gamehall.workshop.trials.replies import Fault

Frame = dict[str, msgspec.Raw]
_split = msgspec.json.Decoder(Frame).decode


class Failure(Struct, frozen=True):
    turn: int
    fault: Fault


class Outcome(Struct, frozen=True):
    """Each pair is by side."""

    scores: tuple[float, float]
    failures: tuple[Failure | None, Failure | None] = (None, None)

    @property
    def winner(self) -> int | None:
        """A side whose bot fails has lost, unless both fail in the same turn. None is a draw."""
        finished = [not each for each in self.failures]
        return leading_side(self.scores if all(finished) else finished)


class RecordedGame(Struct):
    seed: int
    bots: tuple[str, str]
    """Their names, by side."""
    outcome: Outcome
    frames: list[Frame]
    """One for each turn, and one for the end. Each has only the parts that have changed."""


class MatchReplay(Struct, rename="camel"):
    version: Literal[1]
    game: str
    mode: str
    setup: Any
    turn_ms: int
    games: list[RecordedGame]


class Changes:
    """Follows a series of JSON objects with the same keys, such as frames or a seat's states."""

    def __init__(self) -> None:
        self._last: Frame = {}

    def since_last(self, whole: bytes) -> Frame:
        """The parts that differ from those of the object before."""
        before = self._last
        parts = self._last = _split(whole)
        return {key: part for key, part in parts.items() if part != before.get(key)}


class Recorder:
    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._changes = Changes()

    def add(self, frame: Any) -> None:
        """Encodes it at once, because the game goes on to change what a frame refers to."""
        changes = self._changes.since_last(msgspec.json.encode(frame))
        # A part that is not copied keeps the whole frame's bytes alive.
        self.frames.append({key: part.copy() for key, part in changes.items()})
