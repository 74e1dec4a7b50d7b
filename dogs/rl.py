"""Dogs for `gamehall.rl`: what lies in each direction along the roads. docs/rl.md has the table."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, get_args

from dogs.options import SHIPPED_MAPS, read_config
from dogs.rules.config import Config
from dogs.rules.dog import Direction
from dogs.rules.rivals.match import MATCH_MS
from dogs.rules.rivals.simulation import RivalsSimulation
from dogs.rules.routes import Routes
from dogs.rules.simulation import DogsSimulation
from dogs.workshop.maps import rivals_maps, trial_maps
from gamehall.rl.modes import LearningMode

MOVES = (*get_args(Direction), "")
SIGHTS = ("thing", "worth", "office", "crown", "prey", "threat", "mate")
FEATURES = (
    *(f"{move} {sight}" for move in get_args(Direction) for sight in SIGHTS),
    *("bag", "safe", "dazed", "time"),
)
HALF_CLOSE = 5
"""The length of a way that has a closeness of one half."""
_SLACK = 0.25
_FULL_BAG = 3
"""In a map that names no `bagCapacity`."""

# A kind of sight, its place, and how much it counts from 0 to 1.
_Sight = tuple[str, Sequence[float], float]


class DogEncoder:
    _map: dict[str, Any]

    def encode(self, state: Any) -> list[float]:
        """Each sight counts for the direction in which the shortest way to it begins."""
        self._map, me = state["map"], state["me"]
        features = dict.fromkeys(FEATURES, 0.0)
        for sight, (x, y), weight in self._sights(state):
            length, move = self._routes.find(tuple(me["pos"]), (x, y), _SLACK)
            if move:
                name, closeness = f"{move} {sight}", HALF_CLOSE / (HALF_CLOSE + length)
                features[name] = max(features[name], weight * closeness)
        features["bag"] = len(me["bag"]) / self._map.get("bagCapacity", _FULL_BAG)
        features["safe"] = me.get("safe", False)
        features["dazed"] = bool(me.get("dazed"))
        features["time"] = state["time"] / MATCH_MS
        return [*features.values()]

    def answer(self, state: Any, action: int) -> str:
        return str(MOVES[action])

    @cached_property
    def _routes(self) -> Routes:
        (town,) = Config(json.dumps({"maps": [self._map]}).encode()).towns.values()
        return Routes(town.roads)

    def _sights(self, state: Any) -> Iterator[_Sight]:
        me, values = state["me"], [kind["value"] for kind in self._map["lootTypes"]]
        for thing in state["lostObjects"].values():
            yield "thing", thing["pos"], 1
            yield "worth", thing["pos"], values[thing["type"]] / max(values)
        for office in self._map["offices"]:
            if office.get("team") == me.get("team"):
                yield "office", (office["x"], office["y"]), 1
        if crown := state.get("crown"):
            yield "crown", crown["pos"], 1
        for other in state["others"] if "team" in me else ():
            # Every centre line is on whole numbers, and a dog is less than a half from one.
            place = round(other["pos"][0]), round(other["pos"][1])
            if other["team"] == me["team"]:
                yield "mate", place, 1
            elif len(other["bag"]) != len(me["bag"]):
                yield "prey" if len(other["bag"]) > len(me["bag"]) else "threat", place, 1


MODES = [
    LearningMode(
        id=mode_id,
        simulation=simulation,
        setup=maps[0].setup,
        encoder=DogEncoder,
        features=FEATURES,
        actions=("left", "right", "up", "down", "stop"),
    )
    for mode_id, simulation, maps in (
        ("classic", DogsSimulation, trial_maps(read_config(SHIPPED_MAPS).towns.values())),
        ("rivals", RivalsSimulation, rivals_maps()),
    )
]
