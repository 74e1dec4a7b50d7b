"""Tiny towns for tests, and hypothesis strategies for random ones."""

import json
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from dogs.rules.config import Config
from dogs.rules.loot import Thing
from dogs.rules.session import Session

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def across(y, x0, x1):
    return {"x0": x0, "y0": y, "x1": x1}


def down(x, y0, y1):
    return {"x0": x, "y0": y0, "y1": y1}


def office(x, y):
    return {"id": f"o{x},{y}", "x": x, "y": y, "offsetX": 0, "offsetY": -2}


def a_map(*roads, map_id="map1", offices=(), **keys):
    return {
        "id": map_id,
        "name": map_id.title(),
        "roads": list(roads or [across(0, 0, 10), down(10, 0, 10)]),
        "buildings": [],
        "offices": list(offices),
        "lootTypes": [{"name": "bone", "value": 10}, {"name": "key", "value": 25}],
        **keys,
    }


def read(document):
    return Config(json.dumps(document).encode())


def a_town(*roads, offices=(), **root):
    config = read({**root, "maps": [a_map(*roads, offices=offices)]})
    assert config.faults == []
    return config.towns["map1"]


class Play(Session):
    """A session with the short cuts that tests want."""

    def __init__(self, *roads, **keys):
        super().__init__(a_town(*roads, **keys))
        self.rng = Random(1)

    def dog(self, x=0.0, y=0.0, move="", assist=False):
        dog = self.add(max(self.dogs, default=0) + 1, "Rex", (float(x), float(y)))
        self.steer(dog, move, assist=assist)
        return dog

    def thing(self, x, y, type=0):
        self.loot.drop(self.next_thing_id, Thing(type, (float(x), float(y))))
        self.next_thing_id += 1
        return self.next_thing_id - 1

    def tick(self, ms):
        return self.advance(ms, self.rng)


_coordinates = st.integers(0, 8) | st.integers(0, 32).map(lambda quarters: quarters / 4)
road_lists = st.lists(
    st.builds(across, _coordinates, _coordinates, _coordinates)
    | st.builds(down, _coordinates, _coordinates, _coordinates),
    min_size=1,
    max_size=10,
)
moves = st.sampled_from(["L", "R", "U", "D", ""])
