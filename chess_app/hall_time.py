"""Reads and stamps the time that clocks run on. These functions query the database."""

import time

from chess_app.models import HallTime
from chess_app.rules.hall_time import hall_time_ms


def _wall_ms() -> int:
    return time.time_ns() // 1_000_000


_UP_SINCE_MS = _wall_ms()


def now_ms() -> int:
    return _read(HallTime.objects.filter(pk=1).first() or HallTime(), _wall_ms())


def stamp() -> int:
    """Moves the shared record on, unless another server just has. Returns the time."""
    last, _ = HallTime.objects.get_or_create(pk=1)
    wall_ms = _wall_ms()
    time_ms = _read(last, wall_ms)
    HallTime.objects.filter(pk=1, stamped_at_ms=last.stamped_at_ms).update(
        time_ms=time_ms, stamped_at_ms=wall_ms
    )
    return time_ms


def _read(last: HallTime, wall_ms: int) -> int:
    return hall_time_ms(
        last.time_ms, stamped_at_ms=last.stamped_at_ms, up_since_ms=_UP_SINCE_MS, wall_ms=wall_ms
    )
