"""Memory for each connected runner, and whether it stays flat while runners come and go.

Replays grow for as long as a round lasts, so the soak spans a whole ten-minute round, and compares
the same moment in two rounds. `SOAK_SECONDS` shortens the span for a quick look.
"""

import os
import time
from collections.abc import Iterator

import psutil

from benchmarks.harness import Row, Sample, pinned_hall
from benchmarks.maze_runners import running
from testkit.server import SERVERS

RUNNERS = 128
CHURN_PER_S = 2
SECONDS = int(os.environ.get("SOAK_SECONDS", 611))
"""A round and the pause after it."""
FIRST_READING_S = min(60, SECONDS)


def run() -> Iterator[Row]:
    for server in os.environ.get("SOAK_SERVERS", ",".join(SERVERS)).split(","):
        with pinned_hall(server=server) as hall:
            process = psutil.Process(hall.process.pid)
            # One room first, so that what is loaded on first use is not counted as the runners'.
            with running(16, hall.port, process.pid):
                empty = process.memory_info().rss
            with running(RUNNERS, hall.port, process.pid, CHURN_PER_S):
                time.sleep(FIRST_READING_S)
                readings = [process.memory_info().rss]
                for _ in range(SECONDS):
                    time.sleep(1)
                    readings.append(process.memory_info().rss)

        work = f"Maze memory, {RUNNERS} runners with churn, {server}"
        peak = Sample([(max(readings) - empty) / RUNNERS / 1000])
        first, last = (Sample([readings[index] / 1e6]) for index in (0, -1))
        yield Row(f"{work}, at its peak", "KB per runner", peak, target="≤ 150 KB")
        yield Row(f"{work}, after {SECONDS} s more", "MB", last, "the first minute", first, "flat")
