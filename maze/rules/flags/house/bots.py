"""The four house bots, the weakest first."""

from random import Random
from typing import Any

from maze.rules.flags.house.chart import FAR, Chart, Spot

State = dict[str, Any]
Place = tuple[float, float]
_LANE = 0.2


class Runner:
    """Takes the shortest way to `exit`, and fires at any rival that it sees."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._chart = Chart([[]])
        self._leg: tuple[Spot, list[Spot]] | None = None
        self._heading: Place = (0, 0)

    def turn(self, state: State) -> dict[str, Place] | None:
        if not state["me"]["alive"]:
            return None
        if state["maze"] != self._chart.rows:
            self._chart = Chart(state["maze"])
        rivals = [other for other in state["others"] if other["rival"]]
        answer = {"run": self._steer(state, rivals)}
        if targets := self._targets(rivals):
            x, y = state["me"]["pos"]
            target = min(
                targets,
                key=lambda t: (not t["carrying"], abs(t["pos"][0] - x) + abs(t["pos"][1] - y)),
            )
            answer["shoot"] = target["pos"]
        return answer

    def _targets(self, rivals: list[State]) -> list[State]:
        return [rival for rival in rivals if rival["inLine"]]

    def _goal(self, state: State, rivals: list[State]) -> Spot:
        return state["exit"]

    def _steer(self, state: State, rivals: list[State]) -> Place:
        return self._towards(state, self._goal(state, rivals))

    def _towards(self, state: State, goal: Spot, avoiding: tuple[Spot, ...] = ()) -> Place:
        """Chance picks among equal ways, and a lane, once for each cell."""
        here = state["me"]["cell"]
        if here == goal:
            flags = (state["theirFlag"], state["ourFlag"])
            return next(
                (f["pos"] for f in flags if f["cell"] == goal and f["state"] == "dropped"), goal
            )
        choices = self._chart.next_cells(here, goal, avoiding) or [here]
        if self._leg != (here, choices):
            self._leg = here, choices
            x, y = self._rng.choice(choices)
            self._heading = (
                x + self._rng.uniform(-_LANE, _LANE),
                y + self._rng.uniform(-_LANE, _LANE),
            )
        return self._heading


class Marksman(Runner):
    """Holds its fire until the beam will hit."""

    def _targets(self, rivals: list[State]) -> list[State]:
        return [rival for rival in rivals if rival["inReach"] and not rival["shielded"]]


class Defender(Marksman):
    """Wins its own flag back first."""

    def _goal(self, state: State, rivals: list[State]) -> Spot:
        ours, theirs, me = state["ourFlag"], state["theirFlag"], state["me"]
        if me["carrying"]:
            return state["exit"]
        if ours["state"] == "home":
            return theirs["cell"]
        return ours["cell"] if ours["seen"] else theirs["base"]


class Tactician(Defender):
    """Keeps away from rivals when it cannot fire."""

    def _steer(self, state: State, rivals: list[State]) -> Place:
        me, goal = state["me"], self._goal(state, rivals)
        danger = tuple(rival["cell"] for rival in rivals if not rival["carrying"])
        if (me["carrying"] or me["recharge"]) and self._chart.steps(me["cell"], goal, danger) < FAR:
            return self._towards(state, goal, danger)
        return self._towards(state, goal)
