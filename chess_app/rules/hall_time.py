"""The time that chess clocks run on. It passes only while some server is up and can write.

Every server stamps one shared record about once a second. Time between two stamps counts only if
the server that asks was itself up through all of it, and was not kept from stamping. So an outage
needs no refund, and one server's restart changes nothing while another keeps stamping.
"""

BEAT_MS = 1000
SILENCE_MS = 3000


def hall_time_ms(stamped_ms: int, *, stamped_at_ms: int, up_since_ms: int, wall_ms: int) -> int:
    """Hall time now, given that it was `stamped_ms` when the wall clock showed `stamped_at_ms`."""
    gap_ms = wall_ms - stamped_at_ms
    witnessed = stamped_at_ms >= up_since_ms and 0 <= gap_ms <= SILENCE_MS
    return stamped_ms + gap_ms if witnessed else stamped_ms
