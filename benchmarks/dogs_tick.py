"""How a tick grows with its session: 1,000 dogs, things and roads beside 100 of each."""

import json
import time
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.harness import Row, Sample, alternate
from dogs.rules.config import Config
from dogs.rules.dog import HEADINGS
from dogs.rules.loot import Thing
from dogs.rules.session import Session
from dogs.rules.town import Town

PERIOD_MS = 50
TICKS = 400
BLOCK = 10


def grid_town(roads: int) -> Town:
    """Rows of block-long roads with gaps, so that none merge, and an office for every tenth."""
    side = round((roads / 2) ** 0.5) + 1
    corners = [(x * (BLOCK + 2), y * (BLOCK + 2)) for x in range(side) for y in range(side)]
    corners = corners[: roads // 2]
    town = {
        "id": "grid",
        "name": "Grid",
        "dogSpeed": 4,
        "lootTypes": [{"name": "bone", "value": 10}],
        "roads": [
            {"x0": x, "y0": y, **end}
            for x, y in corners
            for end in ({"x1": x + BLOCK}, {"y1": y + BLOCK})
        ],
        "offices": [
            {"id": f"{x},{y}", "x": x, "y": y, "offsetX": 0, "offsetY": 0} for x, y in corners[::5]
        ],
    }
    generator = {"period": 1, "probability": 0.9}
    config = {"pickupRadius": 0.5, "lootGeneratorConfig": generator, "maps": [town]}
    return Config(json.dumps(config).encode()).towns["grid"]


def ms_per_tick(size: int) -> float:
    """Between ticks, and off the clock, stopped dogs are sent off and things are made up."""
    rng, session = Random(1), Session(grid_town(size))
    roads = session.town.roads
    for number in range(size):
        session.add(number, "Rex", roads.random_point(rng))
    spent_s = 0.0
    for _ in range(TICKS):
        for dog in session.dogs.values():
            if not dog.velocity:
                session.steer(dog, rng.choice(list(HEADINGS)), assist=True)
        while len(session.loot.things) < size:
            session.loot.drop(session.next_thing_id, Thing(0, roads.random_point(rng)))
            session.next_thing_id += 1
        started = time.perf_counter()
        session.advance(PERIOD_MS, rng)
        spent_s += time.perf_counter() - started
    return spent_s / TICKS * 1000


def run() -> Iterator[Row]:
    large, small = alternate(partial(ms_per_tick, 1000), partial(ms_per_tick, 100))
    work = "Dogs tick, 1,000 moving dogs, things and roads"
    yield Row(work, "ms", large, "100 of each", small)
    yield Row(work, "ms", large, "the tick period", Sample([PERIOD_MS]))
