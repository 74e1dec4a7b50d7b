"""What a runner receives in a room of 16 who all run, by the lean feed and by JSON.

It is read once the shields of the round's start have dropped, since each drop is announced.
"""

from collections.abc import Iterator
from functools import partial

from benchmarks.harness import Row, alternate, pinned_hall
from benchmarks.maze_runners import running

RUNNERS = 16
SECONDS = 6


def kilobytes_per_s(feed: str) -> float:
    with pinned_hall() as hall, running(RUNNERS, hall.port, hall.process.pid, feed=feed) as load:
        load.watch(SECONDS)
        return load.watch(SECONDS).bytes_per_s / 1000


def run() -> Iterator[Row]:
    lean, plain = alternate(*(partial(kilobytes_per_s, feed) for feed in ("lean", "json")))
    yield Row("Maze, 16 in a room, lean feed", "kB/s to a runner", lean, "JSON", plain)
