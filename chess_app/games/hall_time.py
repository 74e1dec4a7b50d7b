"""The time that chess clocks run on, which stands still while the hall is down.

All games share one record of it. These functions query the database.
"""

from chess_app.models import HallTime
from gamehall.database.prepared import PreparedQuery
from gamehall.live import uptime

_RECORD = PreparedQuery(lambda pk: HallTime.objects.filter(pk=pk))


def now_ms() -> int:
    return _read(_RECORD.first(1) or HallTime(), uptime.wall_ms())


def heartbeat() -> int:
    """Advances the shared record, unless another server just has. Returns the time."""
    last, _ = HallTime.objects.get_or_create(pk=1)
    wall_ms = uptime.wall_ms()
    time_ms = _read(last, wall_ms)
    HallTime.objects.filter(pk=1, stamped_at_ms=last.stamped_at_ms).update(
        time_ms=time_ms, stamped_at_ms=wall_ms
    )
    return time_ms


def _read(last: HallTime, wall_ms: int) -> int:
    return last.time_ms + uptime.uptime_ms(last.stamped_at_ms, wall_ms)
