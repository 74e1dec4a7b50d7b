"""The built-in names and the modules that a bot gets: Python's own, but alike on every computer."""

import builtins
import random
import sys
from collections.abc import Callable, Iterable
from math import fsum, isfinite
from types import ModuleType
from typing import Any

from gamehall.workshop.trials.caching import python_caches
from gamehall.workshop.trials.compiling import NOTE_OBJECT, SORT_SET, SORT_VIEWS
from gamehall.workshop.trials.hashing import bot_hash
from gamehall.workshop.trials.ordering import forget_objects, note_object
from gamehall.workshop.trials.sets import SortedFrozenSet, SortedSet, sort_views
from gamehall.workshop.trials.steps import STEPS_PER_S, Meter

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")
_CLOCK_BEGINS_AT_S = 1_000_000
_CLOCK_READING_STEPS = 10


def new_builtins(seed: int, meter: Meter) -> dict[str, Any]:
    """For one trial."""
    random.seed(seed)
    forget_objects()
    changes: dict[str, Callable[[], dict[str, Any]]] = {
        "functools": python_caches,
        "math": dict,
        "random": _seeded_chance,
        "time": lambda: _counted_time(meter),
    }
    # A browser plays many trials in one Python, and `random.seed = 1` is an easy slip.
    copies: dict[str, ModuleType] = {}

    def import_module(name: str, *given: Any, **named: Any) -> ModuleType:
        module = __import__(name, *given, **named)
        if name in changes and name not in copies:
            copies[name] = ModuleType(name)
            vars(copies[name]).update(vars(module) | changes[name]())
        return copies.get(name, module)

    return vars(builtins) | {
        "__import__": import_module,
        "hash": bot_hash,
        "sum": sum if sys.version_info >= (3, 12) else _exact_sum,
        "set": SortedSet,
        "frozenset": SortedFrozenSet,
        SORT_SET: SortedSet,
        SORT_VIEWS: sort_views,
        NOTE_OBJECT: note_object,
    }


def _seeded_chance() -> dict[str, Any]:
    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            super().seed(_steady_seed(a), version)

    def seed(a: Any = None, version: int = 2) -> None:
        random.seed(_steady_seed(a), version)

    return {"Random": Random, "SystemRandom": Random, "seed": seed}


def _steady_seed(given: Any) -> Any:
    """Python takes a missing seed from the system, and a float's from its hash."""
    if given is None:
        return random.getrandbits(64)
    return bot_hash(given) if isinstance(given, float) else given


def _counted_time(meter: Meter) -> dict[str, Any]:
    """A bot that thinks until its clock says stop gets equally far on every computer."""

    def now_s() -> float:
        meter.spend(_CLOCK_READING_STEPS)
        return _CLOCK_BEGINS_AT_S + meter.spent / STEPS_PER_S

    def now_ns() -> int:
        return int(now_s() * 1e9)

    def sleep(seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        meter.spend(int(seconds * STEPS_PER_S))

    clocks = dict.fromkeys(_CLOCKS, now_s) | {f"{name}_ns": now_ns for name in _CLOCKS}
    return {"sleep": sleep, **clocks}


def _exact_sum(values: Iterable[Any], /, start: Any = 0) -> Any:
    """Since 3.12, Python's `sum` of floats keeps the digits that adding them one by one loses."""
    values = values if isinstance(values, range | list | tuple) else list(values)
    total = sum(values, start)
    return fsum([start, *values]) if type(total) is float and isfinite(total) else total
