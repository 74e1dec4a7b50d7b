"""What the benchmarks share: pinned processes, alternating rounds, and the table of results.

A benchmark is a module `benchmarks/<name>.py` whose `run()` yields `Row`s.
"""

import os
import re
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import django
import psutil

from testkit.server import MANAGE, ROOT, Hall

SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
RELEASE = "3b59a4d"
ROUNDS = int(os.environ.get("BENCH_ROUNDS", 3))


@dataclass(frozen=True)
class Sample:
    """One figure from each round."""

    values: Sequence[float]

    @property
    def median(self) -> float:
        return statistics.median(self.values)

    def __str__(self) -> str:
        low, middle, high = map(_figure, (min(self.values), self.median, max(self.values)))
        return f"{middle} ({low}–{high})" if len(self.values) > 1 else middle


@dataclass(frozen=True)
class Row:
    work: str
    unit: str
    ours: Sample
    beside: str = ""
    theirs: Sample | None = None

    def __str__(self) -> str:
        ratio = f"{self.ours.median / self.theirs.median:.2f}" if self.theirs else ""
        cells = [self.work, self.unit, self.ours, self.beside, self.theirs or "", ratio]
        return "| " + " | ".join(map(str, cells)) + " |"


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def alternate(*contenders: Callable[[], float], rounds: int = ROUNDS) -> list[Sample]:
    """Measure each contender in turn, round after round, so that noise falls on all alike."""
    table = [[measure() for measure in contenders] for _ in range(rounds)]
    return [Sample(column) for column in zip(*table, strict=True)]


@contextmanager
def moved_to(*cores: int) -> Iterator[None]:
    """Run the benchmark itself, and what it starts, elsewhere than on the load's core."""
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, {LOAD_CORE})


def on_server_core(*command: str) -> list[str]:
    return ["taskset", "-c", str(SERVER_CORE), *command]


@contextmanager
def pinned_hall(
    *flags: object, server: str = "daphne", env: Mapping[str, str] | None = None
) -> Iterator[Any]:
    """A fresh hall on the server's core. The benchmark itself runs on the other."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Hall(folder, *flags, server=server, env=env, program=on_server_core(*MANAGE)) as hall,
    ):
        yield hall


@contextmanager
def released_checkout() -> Iterator[Path]:
    """A checkout of `RELEASE`, to run with this Python. It borrows this one's browser libraries."""
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "release")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=clone, check=True)
        (clone / "node_modules").symlink_to(ROOT / "node_modules")
        shutil.copytree(ROOT / "static/vendor", clone / "static/vendor")
        yield clone


def set_up_django() -> None:
    """For a benchmark that imports a game's models or its tests' helpers."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "testkit.settings"
    django.setup()


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def wrk(url: str, *flags: str, seconds: int = 3) -> float:
    """Requests a second over 32 connections, all of which must succeed."""
    command = ["wrk", "-t1", "-c32", f"-d{seconds}s", *flags, url]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    if rate is None or "Non-2xx" in report:
        raise RuntimeError(report)
    return float(rate[1])
