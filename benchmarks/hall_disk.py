"""What a chess move pays for SQLite's sync at each commit, and for a backup beside it.

The load is that of `chess_live`, for ten seconds, on a new hall in each round. The backups are of
200,000 results, and follow one another on the server's core for as long as the games last.
"""

import asyncio
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.chess_live import begin_games, play, random_walk, sit
from benchmarks.hall_leaderboards import FILL
from benchmarks.harness import ROUNDS, Row, Sample, pinned_hall
from testkit.server import fetch_ticket

PLIES = 10
RESULTS = 200_000
UNSYNCED_SETTINGS = """
from gamehall.settings import *

DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=NORMAL"
"""


async def play_briefly(port: int, games: list[tuple[str, list[str]]]) -> list[float]:
    rng = Random(15)
    tables = [[await sit(port, key, ticket) for ticket in tickets] for key, tickets in games]
    begins_at = time.perf_counter() + 2
    playing = (play(seats, random_walk(rng, PLIES), begins_at + rng.random()) for seats in tables)
    return list(chain(*await asyncio.gather(*playing)))


@contextmanager
def backups_running(hall: Any) -> Iterator[None]:
    is_over, file = threading.Event(), hall.data_dir / "hall.zip"

    def repeat() -> None:
        while not is_over.is_set():
            hall.manage("backup", file, check=True)
            file.unlink()

    with ThreadPoolExecutor(1) as pool:
        repeating = pool.submit(repeat)
        try:
            yield
        finally:
            is_over.set()
        repeating.result()


def ways_ms(env: dict[str, str] | None = None, *, with_backups: bool = False) -> list[float]:
    """How long each move took to reach the opponent."""
    with pinned_hall(env=env) as hall:
        if with_backups:
            fetch_ticket(hall.client())
            hall.manage("shell", "--command", FILL.format(results=RESULTS), check=True)
        games = begin_games(hall)
        with backups_running(hall) if with_backups else nullcontext():
            return asyncio.run(play_briefly(hall.port, games))


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "unsynced.py").write_text(UNSYNCED_SETTINGS)
        env = {"DJANGO_SETTINGS_MODULE": "unsynced", "PYTHONPATH": folder}
        rounds = [(ways_ms(), ways_ms(env), ways_ms(with_backups=True)) for _ in range(ROUNDS)]
    for unit, percentile in (("median, ms", 50), ("p99, ms", 99)):
        synced, unsynced, beside_backups = (
            Sample([statistics.quantiles(ways, n=100)[percentile - 1] for ways in contender])
            for contender in zip(*rounds, strict=True)
        )
        yield Row("A move to the opponent", unit, synced, "`synchronous=NORMAL`", unsynced)
        yield Row("The same during a backup", unit, beside_backups, "no backup", synced)
