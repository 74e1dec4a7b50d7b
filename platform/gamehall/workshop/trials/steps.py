"""A bot's time is counted in steps of its own code, so it is the same on every computer."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import inf
from typing import Any, NoReturn

STEPS_PER_S = 60_000_000
"""About what a modest computer does in a browser."""
TURN_STEPS = 3 * STEPS_PER_S
TRIAL_STEPS = 30 * STEPS_PER_S
NEXT = "__next_step__"
_BATCH_STEPS = 5000


class TooSlow(BaseException):
    """A turn's steps are spent. Not an `Exception`, so that a bot hardly catches it."""


class OutOfTime(BaseException):
    """A trial's steps are spent."""


class Meter:
    """Counts one bot's steps. A bot in a real room `is_endless`: only its turns have a limit."""

    def __init__(self, is_endless: bool = False) -> None:
        self.spent = 0
        self._trial_limit = inf if is_endless else TRIAL_STEPS
        self._turn_limit = TURN_STEPS
        self._overrun: BaseException | None = None

    def begin_turn(self) -> None:
        self._turn_limit = self.spent + TURN_STEPS

    def spend(self, steps: int) -> None:
        self.spent += steps
        self.check()

    def check(self) -> None:
        """Raises `TooSlow` or `OutOfTime`, again and again if the bot catches it."""
        if self._is_overrun():
            self._stop()

    def names_for(self, counters: dict[str, int]) -> dict[str, Any]:
        """What code needs to run after `StepCounting` has rewritten it."""
        return {NEXT: next} | {name: self._counter(steps) for name, steps in counters.items()}

    def _counter(self, steps: int) -> Iterator[bool]:
        """Each `next` gives `True` and spends `steps`, in half the time that `spend` takes."""
        batch = (True,) * (_BATCH_STEPS // steps + 1)

        def buy_batch() -> Iterable[bool]:
            self.spent += steps * len(batch)
            # An exception from here would end the chain for good.
            return iter(self._stop, None) if self._is_overrun() else batch

        return chain.from_iterable(iter(buy_batch, None))

    def _is_overrun(self) -> bool:
        return self.spent > self._turn_limit or self.spent > self._trial_limit

    def _stop(self) -> NoReturn:
        # The first exception is kept, since its traceback names the line where the steps ran out.
        if self._overrun is None:
            self._overrun = TooSlow() if self.spent > self._turn_limit else OutOfTime()
        raise self._overrun
