"""How evenly 64 runners get their updates while 60 newcomers load the maze's page at once.

Each newcomer asks for the page and then, over six connections, for the files that Chromium did.
"""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import LOAD_CORE, SERVER_CORE, Row, alternate, moved_to, pinned_hall
from benchmarks.maze_runners import Runners, running
from testkit.browser import SMALL, Visitors, chromium
from testkit.server import SERVERS
from testkit.visits import visit_twice

RUNNERS = 64
VISITORS = 60
SECONDS = 3
"""The visits begin and end within this. Its 120 ticks make the p99 about the longest gap."""


def gap_alone(load: Runners) -> float:
    return load.watch(SECONDS).p99_gap_ms


def gap_beside_visits(load: Runners, port: int, paths: list[str]) -> float:
    script = Path(__file__).with_name("page_load.js")
    # The visitors share a core with the runners, whose reading they must not delay.
    command = ["nice", "-n19", "node", str(script), str(port), str(VISITORS), "/maze/", *paths]
    with subprocess.Popen(command) as visits:
        gap = gap_alone(load)
        if visits.poll() != 0:
            raise RuntimeError(f"The visits failed, or took over {SECONDS} s.")
    return gap


def run() -> Iterator[Row]:
    with moved_to(SERVER_CORE, LOAD_CORE), pinned_hall() as hall, chromium() as browser:
        first, _ = visit_twice(Visitors(browser).open(device=SMALL), hall.lan_url, "maze")
    for server in SERVERS:
        with pinned_hall(server=server) as hall:
            hall.client().get("/maze/").raise_for_status()
            with running(RUNNERS, hall.port, hall.process.pid) as load:
                busy, alone = alternate(
                    partial(gap_beside_visits, load, hall.port, first.static_paths),
                    partial(gap_alone, load),
                )
        work = f"Maze, {RUNNERS} runners beside {VISITORS} first visits at once, {server}"
        yield Row(work, "p99 gap, ms", busy, "the maze alone", alone)
