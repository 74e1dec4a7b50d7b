"""Stops the hall from one of its pages, on every node."""

import signal

from gamehall.live import rooms

_CHANGE = "stop"


def stop_the_hall() -> None:
    """As Ctrl+C does. The request that asks for it is still answered."""
    rooms.changes.announce(_CHANGE, 0)


def stop_when_told() -> None:
    rooms.changes.listen(_CHANGE, lambda _: signal.raise_signal(signal.SIGINT))
