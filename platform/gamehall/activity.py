"""Lets background work rest while nothing happens, which spares a laptop's battery."""

import asyncio
from contextlib import suppress


class Activity:
    """Counts what may give background work something to do, such as writes. For the event loop."""

    def __init__(self) -> None:
        self.count = 0
        self._resting: set[asyncio.Event] = set()

    def note(self) -> None:
        self.count += 1
        while self._resting:
            self._resting.pop().set()

    async def rest(self, seen: int, longest_s: float) -> None:
        """Wait until `count` is no longer `seen`, or for about `longest_s`."""
        if self.count != seen:
            return
        self._resting.add(woken := asyncio.Event())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(to_whole_second(longest_s)):
                    await woken.wait()
        finally:
            self._resting.discard(woken)


def to_whole_second(delay_s: float) -> float:
    """Moves a timer's end by up to half a second, so that all timers share one wake-up."""
    now_s = asyncio.get_running_loop().time()
    return round(now_s + delay_s) - now_s if delay_s >= 1 else delay_s


activity = Activity()
