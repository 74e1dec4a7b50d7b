"""The four house bots. Each is the one before with one more idea, and sees only its `state`."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from dogs.rules.dog import Move
from dogs.rules.rivals.grid import Cell, cell_at
from dogs.rules.rivals.town import town_of
from gamehall.simulation import HouseBot

THINKS_EVERY_MS = (200, 500)
POINTS_PER_S = 5
"""What a dog's time is worth. A thing that pays less for its detour is left."""
SPARE_S = 0.3
"""A dog wants to be home this long before the end."""
POUNCE_STEPS = 3
"""From so near, a hunter runs at the rival itself, and not ahead of it."""
DANGER_S = 1.4
"""A place is dangerous if a lighter rival can be there this long after the dog."""
DANGER_LOSS = 0.4
LEFT_BY_MATE, LEFT_BY_RIVAL = 0.15, 0.5
"""The chances that a dog who is nearer to a thing leaves it lying."""

State = dict[str, Any]


class Prize(NamedTuple):
    cell: Cell
    points: float
    seconds: float
    """Until the dog can have it."""
    lies_about: bool = True


class Greedy:
    """Fetches the nearest thing until its bag is full, and then goes home."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._goal: Cell | None = None
        self._thinks_at_ms = 0
        self._move: Move = ""
        self.load = 0

    def turn(self, state: State) -> Move | None:
        me = state["me"]
        if self._goal is None:
            self.town = town_of(state["map"])
            self.steps_from = self.town.grid.steps_from
            self.home = self._goal = self.town.offices[me["team"]]
        self.cell = cell_at(me["pos"])
        if state["time"] >= self._thinks_at_ms or len(me["bag"]) != self.load:
            self._thinks_at_ms = state["time"] + self._rng.randint(*THINKS_EVERY_MS)
            self.load = len(me["bag"])
            has_room = self.load < self.town.plain.bag_capacity
            self._goal = (has_room and self.choose_goal(state)) or self.home
        move = self._move_towards(self._goal)
        if move == self._move and any(me["speed"]):
            return None
        self._move = move
        return move

    def choose_goal(self, state: State) -> Cell | None:
        """While there is room in the bag. None is home."""
        cells = [cell_at(thing["pos"]) for thing in state["lostObjects"].values()]
        return min(cells, key=self.steps_from(self.cell).__getitem__, default=None)

    def _move_towards(self, goal: Cell) -> Move:
        steps, exits = self.steps_from(goal), self.town.grid.exits[self.cell]
        nearer = [move for move, cell in exits.items() if steps[cell] < steps[self.cell]]
        return self._rng.choice(nearer) if nearer and self._move not in nearer else self._move


class Thrifty(Greedy):
    """Counts points per second, and goes home when one more thing does not pay."""

    def choose_goal(self, state: State) -> Cell | None:
        to_home, speeds = self.steps_from(self.home), self.town.speeds_per_s
        straight_home_s = to_home[self.cell] / speeds[self.load]
        goal, best_rate = None, 0.0
        for prize in sorted(self.prizes(state), key=_rate, reverse=True):
            if _rate(prize) <= best_rate:
                break
            trip_s = prize.seconds + to_home[prize.cell] / speeds[self.load + 1]
            if trip_s + SPARE_S > state["timeLeft"] / 1000:
                continue
            judged = self.judge(prize, state)
            pays = not self.load or judged.points >= POINTS_PER_S * (trip_s - straight_home_s)
            if pays and _rate(judged) > best_rate:
                goal, best_rate = prize.cell, _rate(judged)
        return goal

    def prizes(self, state: State) -> Iterator[Prize]:
        for thing in state["lostObjects"].values():
            cell = cell_at(thing["pos"])
            yield Prize(cell, self.worth([thing]), self.seconds_to(cell))

    def judge(self, prize: Prize, state: State) -> Prize:
        """The prize with the points that can be expected of it, which are never more."""
        return prize

    def worth(self, things: list[State]) -> int:
        return sum(self.town.plain.loot_values[thing["type"]] for thing in things)

    def seconds_to(self, cell: Cell) -> float:
        return self.steps_from(self.cell)[cell] / self.town.speeds_per_s[self.load]


class Hunter(Thrifty):
    """Also goes for the bag of a heavier rival, if it can cut that rival off from home."""

    def prizes(self, state: State) -> Iterator[Prize]:
        yield from super().prizes(state)
        for dog in state["others"]:
            is_prey = dog["team"] != state["me"]["team"] and len(dog["bag"]) > self.load
            if is_prey and (meeting := self._cut_off(dog)):
                cell = cell_at(dog["pos"])
                aim = cell if self.steps_from(self.cell)[cell] <= POUNCE_STEPS else meeting
                yield Prize(aim, self.worth(dog["bag"]), self.seconds_to(meeting), False)

    def _cut_off(self, rival: State) -> Cell | None:
        """The first place on the rival's way home at which this dog can be in time."""
        town, cell = self.town, cell_at(rival["pos"])
        to_office, steps = self.steps_from(town.offices[rival["team"]]), self.steps_from(self.cell)
        pace = town.speeds_per_s[self.load] / town.speeds_per_s[len(rival["bag"])]
        reach = 1.0
        while not town.is_safe(rival["team"], cell):
            if steps[cell] <= reach:
                return cell
            cell = min(town.grid.exits[cell].values(), key=to_office.__getitem__)
            reach += pace
        return None


class Farsighted(Hunter):
    """Looks ahead to who will be where first: at a thing, at the next crown, or at its heels."""

    def prizes(self, state: State) -> Iterator[Prize]:
        yield from super().prizes(state)
        if crown := state["crown"]:
            cell, points = cell_at(crown["pos"]), self.town.plain.loot_values[-1]
            yield Prize(cell, points, max(self.seconds_to(cell), crown["in"] / 1000), False)

    def judge(self, prize: Prize, state: State) -> Prize:
        me, town, steps = state["me"], self.town, self.steps_from(prize.cell)
        points, is_dangerous = prize.points, False
        for dog in state["others"]:
            load, is_mate = len(dog["bag"]), dog["team"] == me["team"]
            seconds = steps[cell_at(dog["pos"])] / town.speeds_per_s[load] + dog["dazed"] / 1000
            if prize.lies_about and seconds < prize.seconds and load < town.plain.bag_capacity:
                points *= LEFT_BY_MATE if is_mate else LEFT_BY_RIVAL
            if not is_mate and load <= self.load and seconds < prize.seconds + DANGER_S:
                is_dangerous = True
        if is_dangerous:
            points -= DANGER_LOSS * (points + self.worth(me["bag"]))
        return prize._replace(points=points)


def _rate(prize: Prize) -> float:
    """The added second keeps a trifle underfoot from beating all else."""
    return prize.points / (prize.seconds + 1)


def house_bot(level: int, seed: int) -> HouseBot:
    return (Greedy, Thrifty, Hunter, Farsighted)[level - 1](seed)
