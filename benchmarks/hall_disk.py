"""What a chess move pays for SQLite's sync at each commit, and for a backup beside it.

Each game is a seeded random walk, and makes its next move as soon as the last is acknowledged. The
halls hold 200,000 results. Backups follow one another on the server's core while the games last.
"""

import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.chess_live import random_walk
from benchmarks.hall_leaderboards import FILL
from benchmarks.harness import Row, alternate, pinned_hall
from chess_app.tests.people import Person, take_turns
from testkit.server import fetch_ticket

GAMES = 16
MOVES = random_walk(Random(15), 60)
RESULTS = 200_000
UNSYNCED_SETTINGS = """
from gamehall.settings import *

DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=NORMAL"
"""


@contextmanager
def filled_hall(env: dict[str, str] | None = None) -> Iterator[Any]:
    with pinned_hall(env=env) as hall:
        fetch_ticket(hall.client(), "The first player")
        hall.manage("shell", "--command", FILL.format(results=RESULTS), check=True)
        # The server would otherwise make today's backup in the middle of some round.
        hall.manage("backup", "--daily", check=True)
        yield hall


@contextmanager
def new_games(hall: Any) -> Iterator[list[list[Any]]]:
    """The sockets of White and Black, for each game."""
    with ExitStack() as sockets:
        games = []
        for _ in range(GAMES):
            white, black = Person(hall), Person(hall)
            key = white.begin(black)
            games.append([sockets.enter_context(person.sit(key)) for person in (white, black)])
        yield games


def play_ms(seats: list[Any]) -> list[float]:
    """How long each move took to be acknowledged."""
    times = []
    for ply, uci in enumerate(MOVES):
        began = time.perf_counter()
        take_turns(seats[0], seats[1], uci, ply)
        times.append((time.perf_counter() - began) * 1000)
    return times


def move_ms(hall: Any, percentile: int) -> float:
    with new_games(hall) as games:
        times = [each for seats in games for each in play_ms(seats)]
    return statistics.quantiles(times, n=100)[percentile - 1]


def moves_per_s(hall: Any) -> float:
    with new_games(hall) as games, ThreadPoolExecutor(GAMES) as pool:
        began = time.perf_counter()
        return sum(map(len, pool.map(play_ms, games))) / (time.perf_counter() - began)


def move_beside_backups_ms(hall: Any, percentile: int) -> float:
    is_over, file = threading.Event(), hall.data_dir / "hall.zip"

    def keep_backing_up() -> None:
        while not is_over.is_set():
            hall.manage("backup", file, check=True)
            file.unlink()

    with ThreadPoolExecutor(1) as pool:
        backups = pool.submit(keep_backing_up)
        try:
            return move_ms(hall, percentile)
        finally:
            is_over.set()
            backups.result()


def run() -> Iterator[Row]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        Path(folder, "unsynced.py").write_text(UNSYNCED_SETTINGS)
        env = {"DJANGO_SETTINGS_MODULE": "unsynced", "PYTHONPATH": folder}
        hall, unsynced = stack.enter_context(filled_hall()), stack.enter_context(filled_hall(env))

        ours, theirs = alternate(partial(move_ms, hall, 50), partial(move_ms, unsynced, 50))
        yield Row("A chess move", "median, ms", ours, "`synchronous=NORMAL`", theirs)
        ours, theirs = alternate(partial(moves_per_s, hall), partial(moves_per_s, unsynced))
        yield Row(f"{GAMES} games at once", "moves/s", ours, "`synchronous=NORMAL`", theirs)
        ours, theirs = alternate(
            partial(move_beside_backups_ms, hall, 99), partial(move_ms, hall, 99)
        )
        yield Row("A chess move during a backup", "p99, ms", ours, "no backup", theirs)
