"""The rule for clocks that stand still while the hall is down, such as a stage's or a chess clock.

While such a clock runs, every node writes a heartbeat, the wall-clock time, to its row about once a
second. The time since a heartbeat counts only if the node that asks was up through all of it, and
was not kept from writing. So an outage needs no refund, however the server ended, and one node's
restart changes nothing while another is up. The nodes' wall clocks must agree.
"""

import time

HEARTBEAT_EVERY_S = 1
MAX_GAP_MS = 3000

_STARTED_S = time.monotonic()


def wall_ms() -> int:
    return time.time_ns() // 1_000_000


def up_for_ms() -> int:
    """By the steady clock, since the wall clock may be set back to before this node's start."""
    return round((time.monotonic() - _STARTED_S) * 1000)


def uptime_ms(heartbeat_ms: int, now_ms: int) -> int:
    """How much of the wall-clock time from a heartbeat until now counts: all of it, or none."""
    gap_ms = now_ms - heartbeat_ms
    return gap_ms if 0 <= gap_ms <= min(MAX_GAP_MS, up_for_ms()) else 0
