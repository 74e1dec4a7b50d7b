"""The one clock of all rooms."""

import asyncio
import time
from collections import deque
from collections.abc import Collection

from gamehall.live.tenancy import Tenancy

LONGEST_NAP_MS = 25
"""A room that wakes gets its clock within this."""


class Scheduler:
    def __init__(self, tenancies: Collection[Tenancy]) -> None:
        """`tenancies` is a live view of the open rooms."""
        self._tenancies = tenancies
        self._lags_ms: deque[int] = deque([0], maxlen=400)

    @property
    def lag_ms(self) -> int:
        """How late the latest of the recent passes began. 400 passes take about ten seconds."""
        return max(self._lags_ms)

    @property
    def room_count(self) -> int:
        return len(self._tenancies)

    def run_pass(self, now_ms: int) -> int:
        """Advance every room, and return when to do so again."""
        dues = [tenancy.advance(now_ms) for tenancy in list(self._tenancies)]
        return min([now_ms + LONGEST_NAP_MS, *filter(None, dues)])

    async def run(self) -> None:
        while True:
            due_ms = self.run_pass(_now_ms())
            await asyncio.sleep(max(due_ms - _now_ms(), 1) / 1000)
            self._lags_ms.append(max(_now_ms() - due_ms, 0))


def _now_ms() -> int:
    return int(time.monotonic() * 1000)
