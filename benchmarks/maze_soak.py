"""Memory for each connected runner, and whether it stays flat while runners come and go.

Replays grow for as long as a round lasts, and the process keeps the room that they took. So the
soak compares the same moment in three ten-minute rounds: the second shows what a round needs, and
the third what leaks. Memory needs no core to itself, so the servers soak side by side.
`SOAK_SECONDS` shortens the span between the moments, for a quick look.
"""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.harness import Row, Sample, pinned_hall
from benchmarks.maze_runners import running
from testkit.server import SERVERS

RUNNERS = 128
CHURN_PER_S = 2
SECONDS = int(os.environ.get("SOAK_SECONDS", 611))
"""A round and the pause after it."""
FIRST_READING_S = min(60, SECONDS)


def soak(server: str) -> list[Row]:
    with pinned_hall(server=server) as hall:
        process = psutil.Process(hall.process.pid)
        # One room first, so that what is loaded on first use is not counted as the runners'.
        with running(16, hall.port, process.pid):
            empty = process.memory_info().rss
        with running(RUNNERS, hall.port, process.pid, CHURN_PER_S):
            time.sleep(FIRST_READING_S)
            readings = [process.memory_info().rss]
            for _ in range(2 * SECONDS):
                time.sleep(1)
                readings.append(process.memory_info().rss)

    work = f"Maze memory, {RUNNERS} runners with churn, {server}"
    peak = Sample([(max(readings) - empty) / RUNNERS / 1000])
    first, second, third = (Sample([reading / 1e6]) for reading in readings[::SECONDS])
    return [
        Row(f"{work}: the peak", "KB per runner", peak),
        Row(f"{work}: round 2", "MB", second, "round 1", first),
        Row(f"{work}: round 3", "MB", third, "round 2", second),
    ]


def run() -> Iterator[Row]:
    with ThreadPoolExecutor() as pool:
        for rows in pool.map(soak, SERVERS):
            yield from rows
