"""Starts a crowd of views a few at a time.

Python runs one thread at once, so more views get no more done. But the event loop queues behind
each of them for the interpreter, and then the rooms' ticks come late.
"""

import asyncio
import time

WORKING_VIEWS = 2
CHECK_EVERY_S = 0.01
LONGEST_TURN_S = 0.05
IDLE_SHARE = 0.1
"""Of a core. Threads that use less are waiting, as for a lock or an engine."""


class Pacer:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(WORKING_VIEWS)

    async def take_turn(self) -> asyncio.Task[None]:
        """Cancel the turn to end it. It ends by itself if the view is slow, or only waits."""
        await self._turns.acquire()
        turn = asyncio.create_task(_while_threads_work())
        turn.add_done_callback(lambda _: self._turns.release())
        return turn


async def _while_threads_work() -> None:
    ends_at = time.monotonic() + LONGEST_TURN_S
    while time.monotonic() < ends_at:
        before_s = _other_threads_time_s()
        await asyncio.sleep(CHECK_EVERY_S)
        if _other_threads_time_s() - before_s < CHECK_EVERY_S * IDLE_SHARE:
            return


def _other_threads_time_s() -> float:
    return time.process_time() - time.thread_time()
