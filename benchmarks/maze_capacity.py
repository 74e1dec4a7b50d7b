"""How many runners one core holds: the largest crowd that still gets 39 updates a second."""

from collections.abc import Iterator

from benchmarks.harness import Row, Sample, pinned_hall
from benchmarks.maze_runners import ENV, running
from testkit.server import SERVERS

STEP, MOST = 64, 2048
SECONDS = 5


def holds(server: str, count: int) -> bool:
    with (
        pinned_hall(server=server, env=ENV) as hall,
        running(count, hall.port, hall.process.pid) as load,
    ):
        reading = load.watch(SECONDS)
    return reading.hz >= 39 and not reading.refused


def capacity(server: str) -> int:
    """Doubles until the server gives way, and then halves the gap."""
    held, tried = 0, 4 * STEP
    while tried <= MOST and holds(server, tried):
        held, tried = tried, tried * 2
    while held < MOST and tried - held > STEP:
        middle = (held + tried) // 2
        held, tried = (middle, tried) if holds(server, middle) else (held, middle)
    return held


def run() -> Iterator[Row]:
    for server in SERVERS:
        yield Row(
            f"Maze runners on one core at 39 Hz, {server}", "runners", Sample([capacity(server)])
        )
