"""Mirrored towns drawn as text, and matches in them in which nothing appears by itself."""

import re

from dogs.rules.dog import Carried
from dogs.rules.loot import Thing
from dogs.rules.rivals.match import Match
from dogs.rules.rivals.town import town_of

BONE, KEY, CROWN = range(3)
STREET = """
    S---------+---------M
    .....|.........|.....
    .....|.........|.....
    .....-----------.....
"""


def drawn_map(drawing):
    """`S` and `M` are the offices, `+` is the middle, and all but a dot is road."""
    rows = drawing.split()
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    where = {mark: {"x": x, "y": y} for y, row in enumerate(rows) for x, mark in enumerate(row)}
    return {
        "id": "drawn",
        "name": "Drawn",
        "dogSpeed": 5,
        "bagCapacity": 3,
        "slowdown": 0.2,
        "safeRadius": 2.5,
        "middle": where["+"],
        "lootTypes": [
            {"name": name, "value": value}
            for name, value in [("bone", 10), ("key", 25), ("crown", 100)]
        ],
        "roads": [
            *({"x0": a, "y0": y, "x1": b} for y, a, b in _stretches(rows)),
            *({"x0": x, "y0": a, "y1": b} for x, a, b in _stretches(columns)),
        ],
        "offices": [
            {"id": mark, "team": team, "offsetX": 0, "offsetY": -2, **where[mark]}
            for team, mark in enumerate("SM")
        ],
    }


def _stretches(lines):
    for number, line in enumerate(lines):
        for found in re.finditer(r"[^.]{2,}", line):
            yield number, found.start(), found.end() - 1


class Bare(Match):
    def __init__(self, drawing=STREET, team_size=1, seed=1):
        super().__init__(town_of(drawn_map(drawing)), team_size, seed)
        self.supply.pair_at_ms = self.supply.crown_at_ms = 10**9
        for thing_id in [*self.loot.things]:
            self.loot.take(thing_id)

    def dog(self, seat, x, y=0, move="", bag=()):
        dog = self.dogs[seat]
        dog.pos = [float(x), float(y)]
        dog.bag = [Carried(1000 + 10 * seat + place, kind) for place, kind in enumerate(bag)]
        self.steer(dog, move)
        return dog

    def thing(self, x, y=0, kind=BONE):
        self._put_down(Thing(kind, (x, y)))
