"""A computer runner. It never sees the maze: it explores, remembers, and aims with a shaky hand."""

from math import atan2, cos, hypot, remainder, sin, tau
from random import Random

from maze.rules.bots.sight import Surroundings
from maze.rules.grid import Cell, centre_of, neighbours, steps_from
from maze.rules.poses import EYE_HEIGHT, RUNNING, STANDING, Point, Pose

NAMES = (
    *("Pip", "Juno", "Moss", "Vega", "Orbit", "Tansy", "Flint", "Echo"),
    *("Nimbus", "Sprocket", "Clover", "Quark", "Ember", "Ziggy", "Mango", "Dash"),
)
STEP_MS = 50
REACTION_MS = (900, 2_200)
AIM_ERROR = 0.6
AIM_ERROR_PER_UNIT = 0.03
"""How far a beam strays from its target, as a standard deviation: up close, and more for range."""
TURN_RADIANS_PER_S = 6.0
LANE_WIDTH = 1.4
_NEAR_ENOUGH = 0.8
_STEP_S = STEP_MS / 1000
_LONGEST_STEP_MS = 150


class Bot:
    """What one bot knows and plans in one round."""

    def __init__(self, rng: Random, now: int) -> None:
        self._rng = rng
        self._speed_per_s = rng.uniform(4.0, 5.0)
        self._lane = (rng.uniform(-LANE_WIDTH, LANE_WIDTH), rng.uniform(-LANE_WIDTH, LANE_WIDTH))
        self.looked_from: set[Cell] = set()
        self._known: set[Cell] = set()
        self._inspected: set[Cell] = set()
        self._exit: Cell | None = None
        self._route: list[tuple[float, float]] = []
        """The x and z of each place to run to, the next one last."""
        self.fires_at: int | None = None
        """None while no target is in view."""
        # People need a moment to find their bearings, so a bot takes one too.
        self.steps_at = now + rng.randint(1_000, 2_500) + STEP_MS

    def notice(self, cell: Cell, seen: Surroundings) -> None:
        self.looked_from.add(cell)
        self._inspected |= seen.corridors
        self._known.update(seen.corridors, seen.openings)
        self._exit = self._exit or seen.exit

    def forget_route(self) -> None:
        self._route = []

    def step(self, pose: Pose, cell: Cell, target: Pose | None, now: int) -> Pose:
        """The next update to send: on along the route, looking at the target if there is one."""
        seconds = _STEP_S
        if now > self.steps_at:
            seconds = min(now - self.steps_at + STEP_MS, _LONGEST_STEP_MS) / 1000
        self.steps_at = now + STEP_MS
        if not self._route:
            self._route = [self._in_lane(each) for each in self._plan(cell)]
        goal_x, goal_z = self._route[-1]
        x, z = goal_x - pose.x, goal_z - pose.z
        way = hypot(x, z)
        if way < _NEAR_ENOUGH:
            self._route.pop()
            share = self._speed_per_s * seconds / _NEAR_ENOUGH
        else:
            share = self._speed_per_s * seconds / way
        to_x, to_z, state = pose.x + x * share, pose.z + z * share, RUNNING if way else STANDING

        if target is not None:
            x, z = target.x - pose.x, target.z - pose.z
            way = hypot(x, z)
        most = TURN_RADIANS_PER_S * seconds
        if x * pose.cx + z * pose.cz > way * cos(most):
            return Pose(to_x, EYE_HEIGHT, to_z, x / way, 0.0, z / way, state)
        facing = atan2(pose.cz, pose.cx)
        facing += max(-most, min(most, remainder(atan2(z, x) - facing, tau)))
        return Pose(to_x, EYE_HEIGHT, to_z, cos(facing), 0.0, sin(facing), state)

    def pull_trigger(self, pose: Pose, target: Pose, now: int) -> Point | None:
        """A point to fire at, once a target has been in view for as long as a person needs."""
        if self.fires_at is None:
            self.fires_at = now + self._rng.randint(*REACTION_MS)
        if now < self.fires_at:
            return None
        self.fires_at = now + 1_000 + self._rng.randint(*REACTION_MS)
        error = AIM_ERROR + AIM_ERROR_PER_UNIT * hypot(target.x - pose.x, target.z - pose.z)
        x, y, z = (self._rng.gauss(0, spread) for spread in (error, error / 3, error))
        return Point(target.x + x, target.y + y, target.z + z)

    def _in_lane(self, cell: Cell) -> tuple[float, float]:
        x, z = centre_of(cell)
        return x + self._lane[0], z + self._lane[1]

    def _plan(self, cell: Cell) -> list[Cell]:
        """The way to the exit or to a nearest unexplored opening, last cell first."""
        steps = steps_from(cell, self._known.__contains__)
        goal = self._exit or min(
            (known for known in steps if known not in self._inspected),
            key=lambda known: steps[known] + self._rng.random() * 3,
        )
        route = [goal]
        for before in range(steps[goal] - 1, 0, -1):
            for near in neighbours(route[-1]):
                if steps.get(near) == before:
                    route.append(near)
                    break
        return route
