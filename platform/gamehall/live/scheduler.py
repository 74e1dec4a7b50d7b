"""The one clock of all rooms."""

import asyncio
from collections import deque
from collections.abc import Collection

from gamehall.activity import activity
from gamehall.live.host import RoomHost, monotonic_ms

LONGEST_SLEEP_MS = 25
"""A room that a command wakes gets its clock within this."""
RESTING_PASS_S = 1
"""How often the rooms are looked at while all of them sleep, and nothing else happens."""
RECENT_MS = 10_000


class Scheduler:
    def __init__(self, hosts: Collection[RoomHost]) -> None:
        """`hosts` is a live view of the open rooms."""
        self._hosts = hosts
        self._passes: deque[tuple[int, int]] = deque(maxlen=RECENT_MS // LONGEST_SLEEP_MS)
        """When each was due, and when it began."""

    @property
    def lag_ms(self) -> int:
        """How late the latest of the recent passes began."""
        since_ms = monotonic_ms() - RECENT_MS
        return max([0, *(began - due for due, began in [*self._passes] if began > since_ms)])

    @property
    def room_count(self) -> int:
        return len(self._hosts)

    def run_pass(self, now_ms: int) -> int:
        """Advance every room, and return when to do so again."""
        dues = [host.advance(now_ms) for host in list(self._hosts)]
        return min([now_ms + LONGEST_SLEEP_MS, *filter(None, dues)])

    async def run(self) -> None:
        while True:
            seen, due_ms = activity.count, self.run_pass(monotonic_ms())
            if any(host.is_ticking for host in self._hosts):
                await asyncio.sleep(max(due_ms - monotonic_ms(), 1) / 1000)
                self._passes.append((due_ms, monotonic_ms()))
            else:
                await activity.rest(seen, RESTING_PASS_S)
                if activity.count != seen:
                    # A flood of requests must not cost a pass each.
                    await asyncio.sleep(LONGEST_SLEEP_MS / 1000)
