"""The maze for `gamehall.rl`: what lies down each corridor. docs/rl.md has the table."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Any

from gamehall.rl.modes import LearningMode
from maze.rules.flags.contest import DURATION_MS
from maze.rules.flags.simulation import FlagsSimulation
from maze.rules.grid import WALL, Cell, steps_from
from maze.rules.simulation import MazeSimulation
from maze.workshop.flags import FLAGS
from maze.workshop.maps import MEDIUM

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
ACTIONS = (*HEADINGS, "stop", "fire")
SIGHTS = ("open", "exit", "rival", "mate", "our flag", "their flag", "base")
FEATURES = (
    *(f"{heading} {sight}" for heading in HEADINGS for sight in SIGHTS),
    *("alive", "shielded", "carrying", "recharging", "target", "time"),
)
HALF_CLOSE = 10
"""The number of cells in a way that has a closeness of one half."""


class RunnerEncoder:
    """Like a bot, it counts cells as x and y. It takes an unseen cell for floor."""

    def __init__(self) -> None:
        self._maze: list[list[int]] = []
        self._steps_to: dict[Cell, dict[Cell, int]] = {}

    def encode(self, state: Any) -> list[float]:
        """Each sight counts for the directions in which a shortest way to it begins."""
        if state["maze"] != self._maze:
            self._maze, self._steps_to = state["maze"], {}
        me, features = state["me"], dict.fromkeys(FEATURES, 0.0)
        x, y = me["cell"]
        ways = {heading: (x + right, y + down) for heading, (right, down) in HEADINGS.items()}
        for sight, (goal_x, goal_y) in _sights(state):
            steps = self._steps((goal_x, goal_y))
            for heading, cell in ways.items():
                if cell in steps and steps[cell] < steps.get((x, y), 0):
                    name, closeness = f"{heading} {sight}", HALF_CLOSE / (HALF_CLOSE + steps[cell])
                    features[name] = max(features[name], closeness)
        for heading, cell in ways.items():
            features[f"{heading} open"] = self._is_open(cell)
        for fact in ("alive", "shielded", "carrying"):
            features[fact] = me.get(fact, False)
        features["recharging"] = bool(me.get("recharge"))
        features["target"] = bool(_targets(state))
        features["time"] = state["time"] / DURATION_MS
        return [*features.values()]

    def answer(self, state: Any, action: int) -> dict[str, Any]:
        """A runner that fires keeps its course."""
        me, name = state["me"], ACTIONS[action]
        if name == "fire":
            return {"shoot": min(_targets(state), key=lambda at: dist(at, me["pos"]), default=None)}
        if name == "stop":
            return {"run": me["pos"]}
        (x, y), (right, down) = me["cell"], HEADINGS[name]
        return {"run": (x + right, y + down)}

    def _steps(self, goal: Cell) -> dict[Cell, int]:
        if goal not in self._steps_to:
            self._steps_to[goal] = steps_from(goal, self._is_open)
        return self._steps_to[goal]

    def _is_open(self, cell: Cell) -> bool:
        (x, y), side = cell, len(self._maze)
        return 0 <= x < side and 0 <= y < side and self._maze[y][x] != WALL


def _sights(state: Any) -> Iterator[tuple[str, Sequence[int]]]:
    yield "exit", state["exit"]
    for other in state["others"]:
        yield "rival" if other.get("rival", True) else "mate", other["cell"]
    if "ourFlag" in state:
        yield "our flag", state["ourFlag"]["cell"]
        yield "their flag", state["theirFlag"]["cell"]
        yield "base", state["ourFlag"]["base"]


def _targets(state: Any) -> list[Sequence[float]]:
    """In the classic game, a beam reaches everyone who is in sight."""
    return [o["pos"] for o in state["others"] if o.get("inReach", True) and not o["shielded"]]


MODES = [
    LearningMode(
        id=mode_id,
        simulation=simulation,
        setup=trial_map.setup,
        encoder=RunnerEncoder,
        features=FEATURES,
        actions=ACTIONS,
    )
    for mode_id, simulation, trial_map in (
        ("classic", MazeSimulation, MEDIUM),
        (FLAGS.id, FlagsSimulation, FLAGS.maps[0]),
    )
]
