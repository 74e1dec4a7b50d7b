"""Every change to an event. Each locks the event first, so that two nodes cannot disagree."""

from gamehall.events.changes.entrants import add_entrant, join, set_status
from gamehall.events.changes.lifetime import end_event
from gamehall.events.changes.locking import changing, refuse_if_over

__all__ = [
    "add_entrant",
    "changing",
    "end_event",
    "join",
    "refuse_if_over",
    "set_status",
]
