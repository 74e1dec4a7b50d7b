"""256 runners in rooms of 16, 20 Hz in and 40 Hz out, beside a Node relay that checks nothing."""

import subprocess
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from benchmarks.harness import ROUNDS, Row, Sample, on_server_core, pinned_hall
from benchmarks.maze_runners import Reading, running
from testkit.server import SERVERS

RUNNERS = 256
SECONDS = 5
SETUPS = list(product(SERVERS, ("json", "lean")))


def on_hall(server: str, feed: str) -> Reading:
    with (
        pinned_hall(server=server) as hall,
        running(RUNNERS, hall.port, hall.process.pid, feed=feed) as load,
    ):
        return load.watch(SECONDS)


def on_relay() -> Reading:
    command = on_server_core("node", str(Path(__file__).with_name("maze_relay.js")))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        try:
            assert relay.stdout
            with running(RUNNERS, int(relay.stdout.readline()), relay.pid) as load:
                return load.watch(SECONDS)
        finally:
            relay.terminate()


def cost(readings: tuple[Reading, ...]) -> Sample:
    if any(reading.refused for reading in readings):
        raise RuntimeError("The server refused updates, so it was not doing the whole job.")
    return Sample([reading.cores * 1000 / RUNNERS for reading in readings])


def rate(readings: tuple[Reading, ...]) -> Sample:
    return Sample([reading.hz for reading in readings])


def run() -> Iterator[Row]:
    rounds = [(on_relay(), *(on_hall(*each) for each in SETUPS)) for _ in range(ROUNDS)]
    relay, *columns = zip(*rounds, strict=True)
    halls = dict(zip(SETUPS, columns, strict=True))
    for (server, feed), ours in halls.items():
        work = f"Maze, {RUNNERS} runners, {server}, {feed} feed"
        yield Row(work, "CPU ms/s per runner", cost(ours), "Node relay", cost(relay))
        yield Row(work, "updates/s per runner", rate(ours), "Node relay", rate(relay))
