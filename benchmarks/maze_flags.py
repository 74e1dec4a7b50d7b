"""Full rooms of flags beside classic rooms of 16: all people, and one person among 15 bots."""

from collections.abc import Iterator

from benchmarks.harness import ROUNDS, Row, Sample, pinned_hall
from benchmarks.maze_runners import Reading, running

ROOMS = 3
SEATS = 16
SPREAD_OUT_S = 10
"""The countdown, and time for the runners to leave their start."""
SECONDS = 8
CROWDS = [(SEATS, "lean"), (SEATS, "json"), (1, "lean")]
"""The people in each room, and their feed."""


def read(mode: str, people: int, feed: str) -> Reading:
    choices = {
        "flags": {"mode": "flags", "teamSize": SEATS // 2, "houseLevel": 4},
        "classic": {"bots": SEATS - people},
    }[mode]
    with pinned_hall() as hall, hall.client() as client:
        rooms = [client.post("/maze/rooms", json=choices).json()["code"] for _ in range(ROOMS)]
        crowd = running(people * ROOMS, hall.port, hall.process.pid, 0, feed, mode, rooms)
        with crowd as load:
            load.watch(SPREAD_OUT_S)
            return load.watch(SECONDS)


def cpu(readings: tuple[Reading, ...]) -> Sample:
    return Sample([reading.cores * 1000 / ROOMS for reading in readings])


def gap(readings: tuple[Reading, ...]) -> Sample:
    return Sample([reading.p99_gap_ms for reading in readings])


def run() -> Iterator[Row]:
    for people, feed in CROWDS:
        pairs = [
            (read("flags", people, feed), read("classic", people, feed)) for _ in range(ROUNDS)
        ]
        flags, classic = zip(*pairs, strict=True)
        work = f"Flags, {people} of {SEATS} seats with people, {feed} feed"
        yield Row(work, "CPU ms/s per room", cpu(flags), "classic", cpu(classic))
        yield Row(work, "p99 gap, ms", gap(flags), "classic", gap(classic))
