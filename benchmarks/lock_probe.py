"""Settings for a server that prints how long each of its transactions held SQLite's write lock."""

import time

from gamehall.database.turns import Turns
from gamehall.settings import *  # noqa: F403

_take, _give_back = Turns.take, Turns.give_back
_taken_at_s = 0.0


def take(self: Turns) -> float:
    global _taken_at_s
    patience_s, _taken_at_s = _take(self), time.perf_counter()
    return patience_s


def give_back(self: Turns, *, succeeded: bool) -> None:
    print(f"Held the lock for {(time.perf_counter() - _taken_at_s) * 1000:.1f} ms", flush=True)
    _give_back(self, succeeded=succeeded)


Turns.take, Turns.give_back = take, give_back  # type: ignore[method-assign]
