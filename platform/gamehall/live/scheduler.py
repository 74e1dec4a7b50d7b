"""The one clock of all rooms."""

import asyncio
from collections import deque
from collections.abc import Collection

from gamehall.live.host import RoomHost, monotonic_ms

LONGEST_SLEEP_MS = 25
"""A room that wakes gets its clock within this."""


class Scheduler:
    def __init__(self, hosts: Collection[RoomHost]) -> None:
        """`hosts` is a live view of the open rooms."""
        self._hosts = hosts
        self._lags_ms: deque[int] = deque([0], maxlen=400)

    @property
    def lag_ms(self) -> int:
        """How late the latest of the recent passes began. 400 passes take about ten seconds."""
        return max(self._lags_ms)

    @property
    def room_count(self) -> int:
        return len(self._hosts)

    def run_pass(self, now_ms: int) -> int:
        """Advance every room, and return when to do so again."""
        dues = [host.advance(now_ms) for host in list(self._hosts)]
        return min([now_ms + LONGEST_SLEEP_MS, *filter(None, dues)])

    async def run(self) -> None:
        while True:
            due_ms = self.run_pass(monotonic_ms())
            await asyncio.sleep(max(due_ms - monotonic_ms(), 1) / 1000)
            self._lags_ms.append(max(monotonic_ms() - due_ms, 0))
