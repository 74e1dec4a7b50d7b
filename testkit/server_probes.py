"""Settings for a server process that make two things independent of the machine's speed.

`Hall(..., env=PROBED)` loads them.
"""

import gc
import time

from limits import RateLimitItemPerHour, RateLimitItemPerMinute

from gamehall.settings import *  # noqa: F403

# A flood reaches a rate limit however slowly it comes.
RateLimitItemPerMinute.GRANULARITY = RateLimitItemPerHour.GRANULARITY


_began_s = 0


def _log_long_collection(phase, details):
    """In the thread's own time, which no other process adds to."""
    global _began_s
    took_ms, _began_s = (time.thread_time() - _began_s) * 1000, time.thread_time()
    is_full = details["generation"] == 2
    if phase == "stop" and (is_full or took_ms > 5):
        print(f"A {'full' if is_full else 'young'} collection took {took_ms:.1f} ms", flush=True)


gc.callbacks.append(_log_long_collection)
