"""The four house bots. Each is the one before with one more idea, and sees only its `state`."""

from random import Random
from typing import Any

from dogs.rules.dog import Move
from dogs.rules.rivals.grid import Cell, cell_at
from dogs.rules.rivals.town import MirroredTown, town_of
from gamehall.simulation import HouseBot

THINKS_EVERY_MS = (200, 500)

State = dict[str, Any]


class Greedy:
    """Fetches the nearest thing until its bag is full, and then goes home."""

    town: MirroredTown

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._goal: Cell | None = None
        self._thinks_at_ms = 0
        self._load = 0
        self._move: Move = ""

    def turn(self, state: State) -> Move | None:
        me = state["me"]
        if self._goal is None:
            self.town = town_of(state["map"])
            self.home = self.town.offices[me["team"]]
        self.cell = cell_at(me["pos"])
        if (
            self._goal is None
            or state["time"] >= self._thinks_at_ms
            or len(me["bag"]) != self._load
        ):
            self._thinks_at_ms = state["time"] + self._rng.randint(*THINKS_EVERY_MS)
            self._load = len(me["bag"])
            self._goal = self.choose_goal(state)
        move = self._move_towards(self._goal)
        if move == self._move and any(me["speed"]):
            return None
        self._move = move
        return move

    def choose_goal(self, state: State) -> Cell:
        if len(state["me"]["bag"]) == self.town.plain.bag_capacity:
            return self.home
        cells = [cell_at(thing["pos"]) for thing in state["lostObjects"].values()]
        return min(cells, key=self.town.grid.steps_from(self.cell).__getitem__, default=self.home)

    def _move_towards(self, goal: Cell) -> Move:
        steps = self.town.grid.steps_from(goal)
        exits = self.town.grid.exits[self.cell]
        nearer = [move for move, cell in exits.items() if steps[cell] < steps[self.cell]]
        if self._move in nearer or not nearer:
            return self._move
        return self._rng.choice(nearer)


LEVELS = (Greedy, Greedy, Greedy, Greedy)


def house_bot(level: int, seed: int) -> HouseBot:
    return LEVELS[level - 1](seed)
