"""How much time by the clock a bot gets on this computer.

Steps do not see work inside a library, as in `sum(range(10**13))`, so a clock stands behind them.
A trial that the clock ends is played again, with a limit that suits the computer's present pace.
"""

from collections.abc import Callable
from statistics import median

from gamehall.workshop.trials.compiling import compile_bot
from gamehall.workshop.trials.steps import STEPS_PER_S, Meter

TURN_LIMIT_S = 6
TRIAL_LIMIT_S = 60
_MARGIN = 1.5
_SAMPLES = 5
_STANDARD_WORK = """
def work(seen):
    for number in range(100_000):
        seen[number % 7, number % 11] = abs(number - 5)
work({})
"""


def more_patience(patience: float, clock: Callable[[], float]) -> float:
    """What to multiply the clock's limits by for another play, or 0 if the fault stands.

    A first play has a `patience` of 1, and its fault never stands. That of a later play does,
    unless the computer has become slower than the play allowed for.
    """
    slowness = _measure_slowness(clock)
    return 0 if patience > 1 and patience >= slowness else _MARGIN * slowness


def _measure_slowness(clock: Callable[[], float]) -> float:
    """The seconds that this computer needs just now for a second of steps, and at least 1."""
    code, counters = compile_bot(_STANDARD_WORK)

    def sample() -> float:
        meter, began = Meter(), clock()
        exec(code, meter.names_for(counters))
        return (clock() - began) * STEPS_PER_S / meter.spent

    # The median leaves out a sample during which the computer stood still.
    return max(1, median(sample() for _ in range(_SAMPLES)))
