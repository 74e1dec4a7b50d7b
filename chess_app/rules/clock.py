"""Time controls."""

import re
from dataclasses import dataclass
from typing import Self

from gamehall.refusal import Refused

MAX_START_S = 3 * 3600
MAX_INCREMENT_S = 180
MIN_BUDGET_S = 3


@dataclass(frozen=True, slots=True)
class TimeControl:
    start_s: int
    increment_s: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads a time control as PGN writes it: `180+2` is 3 minutes, and 2 seconds a move."""
        match = re.fullmatch(r"([0-9]{1,5})(?:\+([0-9]{1,3}))?", text)
        start_s, increment_s = map(int, match.groups("0")) if match else (0, 0)
        if not (start_s or increment_s) or start_s > MAX_START_S or increment_s > MAX_INCREMENT_S:
            raise Refused(
                "badClock",
                "Give up to %(start)s seconds and up to %(increment)s a move, as in 180+2. "
                "They cannot both be 0.",
                start=MAX_START_S,
                increment=MAX_INCREMENT_S,
            )
        return cls(start_s, increment_s)

    @classmethod
    def from_column(cls, text: str) -> Self | None:
        """Reads what `to_column` wrote."""
        return cls(*map(int, text.split("+"))) if text else None

    def __str__(self) -> str:
        return f"{self.start_s}+{self.increment_s}".removesuffix("+0")

    @property
    def budget_ms(self) -> int:
        """What a clock begins with. For `0+1` that is a few seconds, as on lichess."""
        return (self.start_s or max(self.increment_s, MIN_BUDGET_S)) * 1000

    @property
    def label(self) -> str:
        """As players say it, in minutes: `3+2`."""
        minutes, seconds = divmod(self.start_s, 60)
        start = f"{minutes}:{seconds:02}" if seconds else minutes
        return f"{start}+{self.increment_s}"


def to_column(control: TimeControl | None) -> str:
    return str(control) if control else ""
