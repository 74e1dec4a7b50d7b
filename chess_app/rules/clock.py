"""The player's clock. The engine answers in milliseconds and has none, so it never flags."""

import re
from dataclasses import dataclass, replace
from typing import Self

from gamehall.refusal import Refused

MAX_START_S = 3 * 3600
MAX_INCREMENT_S = 180


@dataclass(frozen=True, slots=True)
class Clock:
    budget_ms: int
    """The time that was left when the clock last started or stopped."""
    increment_ms: int
    flag_at_ms: int | None = None
    """When time runs out. None while the clock is stopped."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads a time control as PGN writes it: `180+2` is 3 minutes, and 2 seconds a move."""
        match = re.fullmatch(r"([0-9]{1,5})(?:\+([0-9]{1,3}))?", text)
        start_s, increment_s = map(int, match.groups("0")) if match else (0, 0)
        if not 1 <= start_s <= MAX_START_S or increment_s > MAX_INCREMENT_S:
            raise Refused(
                "badClock",
                "Give 1 to %(start)s seconds and up to %(increment)s a move, as in 180+2.",
                start=MAX_START_S,
                increment=MAX_INCREMENT_S,
            )
        return cls(start_s * 1000, increment_s * 1000)

    def left_ms(self, now_ms: int) -> int:
        if self.flag_at_ms is None:
            return self.budget_ms
        # Hall time steps back a little after an outage, which must not add to the budget.
        return max(0, min(self.budget_ms, self.flag_at_ms - now_ms))

    def started(self, now_ms: int) -> Self:
        return replace(self, flag_at_ms=now_ms + self.budget_ms)

    def stopped(self, now_ms: int) -> Self:
        return replace(self, budget_ms=self.left_ms(now_ms), flag_at_ms=None)

    def pressed(self, now_ms: int) -> Self:
        """The clock after the player's move."""
        return replace(self, budget_ms=self.left_ms(now_ms) + self.increment_ms, flag_at_ms=None)
