"""Settings for a server process that make two things independent of the machine's speed.

`Hall(..., env=PROBED)` loads them.
"""

import gc

from limits import RateLimitItemPerHour, RateLimitItemPerMinute

from gamehall.settings import *  # noqa: F403

# A flood reaches a rate limit however slowly it comes.
RateLimitItemPerMinute.GRANULARITY = RateLimitItemPerHour.GRANULARITY


def _log_full_collection(phase, details):
    if (phase, details["generation"]) == ("stop", 2):
        print("A full collection", flush=True)


gc.callbacks.append(_log_full_collection)
