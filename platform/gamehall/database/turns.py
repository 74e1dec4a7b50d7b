"""Queues for the database, in which nobody gives up while those ahead are being served."""

import threading
import time
from collections import deque

from django.conf import settings
from django.db import OperationalError


class Progress:
    """When a queue last moved.

    The hall's own load waits however long the queue is, while in an outage everyone fails
    `DATABASE_WAIT_S` after their own arrival.
    """

    def __init__(self) -> None:
        self._moved_at = 0.0

    def mark(self) -> None:
        self._moved_at = time.monotonic()

    def patience_s(self, arrived_at: float) -> float:
        """How much longer to wait, unless the queue moves again."""
        waited_s = time.monotonic() - max(arrived_at, self._moved_at)
        return max(float(settings.DATABASE_WAIT_S) - waited_s, 0)


class Turns:
    """A semaphore for threads, which serves them in the order of their arrival."""

    def __init__(self, at_once: int) -> None:
        self._free = at_once
        self._waiting: deque[threading.Event] = deque()
        self._lock = threading.Lock()
        self._progress = Progress()

    def take(self) -> float:
        """Wait for a turn. Returns how many seconds of patience are left for using it."""
        turn, arrived_at = threading.Event(), time.monotonic()
        with self._lock:
            if self._free:
                self._free -= 1
                return float(settings.DATABASE_WAIT_S)
            self._waiting.append(turn)
        while not turn.wait(self._progress.patience_s(arrived_at)):
            with self._lock:
                if not turn.is_set() and not self._progress.patience_s(arrived_at):
                    self._waiting.remove(turn)
                    raise OperationalError("the database has finished no work in time")
        return self._progress.patience_s(arrived_at)

    def give_back(self, *, succeeded: bool) -> None:
        with self._lock:
            if succeeded:
                self._progress.mark()
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1
