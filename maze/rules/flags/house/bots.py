"""The four house bots, the weakest first."""

import math
from random import Random
from typing import Any

from maze.rules.beams import BODY_RADIUS
from maze.rules.flags.contest import REACH
from maze.rules.flags.house.chart import Chart, Spot
from maze.rules.flags.pilot import TURN_MS
from maze.rules.flags.seats import SLOW_PACE
from maze.rules.grid import CELL_SIDE
from maze.rules.runners import SPEED_PER_S

State = dict[str, Any]
Place = tuple[float, float]

_STRIDE = SPEED_PER_S / CELL_SIDE * TURN_MS / 1000
_SURE_REACH = (REACH + BODY_RADIUS / 2) / CELL_SIDE
_DANGER = _SURE_REACH + 3 * _STRIDE
"""Two runners that are this near can be within reach after their next steps."""
_EDGING = 0.07
"""A sidestep also gains a little ground, or two dodgers would face each other for ever."""
_MOST_SIDESTEPS = 30
_MEETING_ENDS_AFTER_TURNS = 5
_PATIENCE_TURNS = (8, 16)
_LANE = 0.2
"""How far from the middle of a corridor a bot may choose to run, in cells."""


class Rusher:
    """Takes the shortest way to `exit`, and fires at any rival that it sees."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._chart = Chart([[]])
        self._leg: tuple[Spot, list[Spot]] | None = None
        self._heading: Place = (0, 0)

    def turn(self, state: State) -> dict[str, Place] | None:
        me = state["me"]
        if not me["alive"]:
            return None
        if state["maze"] != self._chart.rows:
            self._chart = Chart(state["maze"])
        rivals = [other for other in state["others"] if other["inLine"]]
        rivals.sort(key=lambda rival: (not rival["carrying"], _distance(me["pos"], rival["pos"])))
        answer = {"run": self._steer(state, rivals)}
        if aim := self._aim(me, rivals):
            answer["shoot"] = aim
        return answer

    def _aim(self, me: State, rivals: list[State]) -> Place | None:
        return rivals[0]["pos"] if rivals else None

    def _steer(self, state: State, rivals: list[State]) -> Place:
        """Chance picks among equal ways, and a lane, once for each cell."""
        here, goal = state["me"]["cell"], state["exit"]
        if here == goal:
            flags = (state["theirFlag"], state["ourFlag"])
            place: Place = next((flag["pos"] for flag in flags if flag["cell"] == goal), goal)
            return place
        choices = self._chart.next_cells(here, goal) or [here]
        if self._leg != (here, choices):
            self._leg = here, choices
            x, y = self._rng.choice(choices)
            sway = self._rng.uniform
            self._heading = x + sway(-_LANE, _LANE), y + sway(-_LANE, _LANE)
        return self._heading


class Marksman(Rusher):
    """Fires only what should hit: within reach, at no shield, and where the rival will be."""

    def _aim(self, me: State, rivals: list[State]) -> Place | None:
        start = _ahead_of(me, 1)
        # A slow runner's step is shorter than its body is wide, so it cannot leave the beam.
        aims = (_ahead_of(rival, not _is_slow(rival)) for rival in rivals if not rival["shielded"])
        return next((aim for aim in aims if _distance(start, aim) < _SURE_REACH), None)


class Dodger(Marksman):
    """Steps from side to side while a rival could hit it, for three seconds at most."""

    _sidesteps = 0
    """In this meeting. A sidestep can hide the rival for a moment, which does not end it."""
    _calm_turns = 0

    def _steer(self, state: State, rivals: list[State]) -> Place:
        me = state["me"]
        threat = next((rival for rival in rivals if not _is_slow(rival)), None)
        way = _distance(me["pos"], threat["pos"]) if threat else 0
        if not threat or not 0 < way < _DANGER or me["shielded"] or _is_slow(me):
            self._calm_turns += 1
            if self._calm_turns > _MEETING_ENDS_AFTER_TURNS:
                self._sidesteps = 0
            return super()._steer(state, rivals)
        self._sidesteps, self._calm_turns = self._sidesteps + 1, 0
        if self._sidesteps > _MOST_SIDESTEPS:
            return super()._steer(state, rivals)
        (x, y), (facing_x, facing_y) = me["pos"], me["facing"]
        on_x, on_y = (threat["pos"][0] - x) / way, (threat["pos"][1] - y) / way
        # Against its last step, which is the one that a rival will expect again.
        aside = _LANE if on_x * facing_y < on_y * facing_x else -_LANE
        return x + on_x * _EDGING - on_y * aside, y + on_y * _EDGING + on_x * aside


class Duellist(Dodger):
    """Lets a rival fire first, and hits it while it is slow. Its patience lasts about a second."""

    _patience = 0

    def _aim(self, me: State, rivals: list[State]) -> Place | None:
        if not any(rival["inReach"] for rival in rivals):
            self._patience = self._patience if self._sidesteps else 0
        elif not self._patience:
            self._patience = self._rng.randint(*_PATIENCE_TURNS)
        elif self._patience > 1:
            self._patience -= 1
        return super()._aim(me, [r for r in rivals if _is_slow(r) or self._patience == 1])


def _is_slow(runner: State) -> bool:
    return bool(runner["carrying"] or runner["recharge"] > TURN_MS)


def _ahead_of(runner: State, steps: float) -> Place:
    """Where the runner will be after so many more steps like its last."""
    pace = SLOW_PACE if _is_slow(runner) else 1
    way = steps * _STRIDE * pace * runner["running"]
    (x, y), (facing_x, facing_y) = runner["pos"], runner["facing"]
    return x + facing_x * way, y + facing_y * way


def _distance(one: Place, other: Place) -> float:
    # `hypot` may differ in its last digit between versions of Python, and `sqrt` cannot.
    x, y = other[0] - one[0], other[1] - one[1]
    return math.sqrt(x * x + y * y)
