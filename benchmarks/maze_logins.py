"""How evenly 64 runners get their updates while 30 pupils log in at once, and while not."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from benchmarks.hall_pupils import at_once, at_the_login_page, log_in, make_accounts
from benchmarks.harness import Row, alternate, pinned_hall
from benchmarks.maze_runners import Runners, running
from testkit.server import SERVERS

RUNNERS = 64
PUPILS = 30
SECONDS = 3
"""The logins take about as long. Its 120 ticks make the p99 about the longest gap."""


def gap_alone(load: Runners) -> float:
    return load.watch(SECONDS).p99_gap_ms


def gap_beside_logins(load: Runners, hall: Any) -> float:
    clients = at_the_login_page(hall, PUPILS)
    with ThreadPoolExecutor(1) as pool:
        gap = pool.submit(gap_alone, load)
        at_once(log_in, clients)
        return gap.result()


def run() -> Iterator[Row]:
    for server in SERVERS:
        with pinned_hall(server=server) as hall:
            make_accounts(hall, PUPILS)
            with running(RUNNERS, hall.port, hall.process.pid) as load:
                busy, alone = alternate(
                    partial(gap_beside_logins, load, hall), partial(gap_alone, load)
                )
        work = f"Maze, {RUNNERS} runners beside {PUPILS} logins at once, {server}"
        yield Row(work, "p99 gap, ms", busy, "the maze alone", alone)
