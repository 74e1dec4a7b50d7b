"""One life of one runner: the steps that it may take, its shield and its weapon's charge."""

from math import cos, hypot, inf, pi, sin, sqrt

from gamehall.refusal import Refused
from maze.rules.grid import CELL_SIDE, Cell, Grid, Maze, cell_at, centre_of, inside_of, neighbours
from maze.rules.poses import EYE_HEIGHT, JUMP_HEIGHT, STANDING, Point, Pose, Trail

SPEED_PER_S = 6.0
BUDGET_PER_S = 6.6
SHIELD_MS = 5_000
RECHARGE_MS = 1_000
MAX_REWIND_MS = 250
STRIDE = SPEED_PER_S / 20
"""The way that a runner covers between two of its updates."""

_HEIGHT_SLACK = 0.005
_LOWEST, _HIGHEST = -_HEIGHT_SLACK, JUMP_HEIGHT + _HEIGHT_SLACK
_LONGEST_VIEW = 2.0
_GOLDEN_ANGLE = pi * (3 - sqrt(5))


def starting_pose(maze: Maze, place: int) -> Pose:
    """A spot in the start cell, facing down a corridor."""
    ahead = next(cell for cell in neighbours(maze.start) if maze.is_open(cell))
    return pose_on_ring(maze.start, ahead, place)


def pose_above(size: int) -> Pose:
    """A spectator's, over the middle of a maze of this size."""
    middle = size * CELL_SIDE
    return Pose(middle, 2 * middle, middle, 0, -1, 0, STANDING)


def pose_on_ring(cell: Cell, ahead: Cell, place: int) -> Pose:
    """The `place`th spot on a ring in a cell, facing the neighbour `ahead`."""
    x, z = centre_of(cell)
    angle, radius = place * _GOLDEN_ANGLE, 1.1 + 0.3 * (place % 3)
    return Pose(
        x=round(x + radius * cos(angle), 2),
        y=EYE_HEIGHT,
        z=round(z + radius * sin(angle), 2),
        cx=ahead[1] - cell[1],
        cy=0,
        cz=ahead[0] - cell[0],
        state=STANDING,
    )


class Runner:
    def __init__(self, maze: Grid, pose: Pose, now: int) -> None:
        self.pose = pose
        self.cell = cell_at(pose.x, pose.z)
        self._inside = inside_of(self.cell)
        self.trail = Trail()
        self._maze = maze
        self._budget = self._budget_per_s = BUDGET_PER_S
        self._budget_at = now
        self._shielded_until = inf
        self._charged_at = now
        self._in_trail: Pose | None = None
        self.leave_trail(now)

    def is_shielded(self, now: int) -> bool:
        return now < self._shielded_until

    def step_to(self, pose: Pose, now: int) -> bool:
        """Takes the pose if a runner could have got there by now. Otherwise nothing changes."""
        here, per_s = self.pose, self._budget_per_s
        budget = self._budget + (now - self._budget_at) * per_s / 1000.0
        if budget > per_s:
            budget = per_s
        x, z = pose.x, pose.z
        distance = hypot(x - here.x, z - here.z)
        view = hypot(pose.cx, pose.cy, pose.cz)
        # Written so that NaN fails each comparison.
        if not (distance <= budget and _LOWEST <= pose.y - EYE_HEIGHT <= _HIGHEST and view < inf):
            return False

        left, right, top, bottom = self._inside
        if not (left < x < right and top < z < bottom) and (cell := cell_at(x, z)) != self.cell:
            if not (self._maze.is_open(cell) and self._maze.is_clear(here.x, here.z, x, z)):
                return False
            self.cell, self._inside = cell, inside_of(cell)
            self._shielded_until = min(self._shielded_until, now + SHIELD_MS)

        if view > _LONGEST_VIEW:
            cx, cy, cz = pose.cx / view, pose.cy / view, pose.cz / view
            pose = Pose(pose.x, pose.y, pose.z, cx, cy, cz, pose.state)
        self.pose = pose
        self._budget, self._budget_at = budget - distance, now
        return True

    def discharge(self, now: int) -> None:
        """Uses up the weapon's charge, or refuses."""
        if self.is_shielded(now):
            raise Refused("shielded", "You cannot fire until 5 s after you leave the start.")
        if now < self._charged_at:
            raise Refused("recharging", "You can fire once a second.")
        self._charged_at = now + RECHARGE_MS

    def leave_trail(self, now: int) -> None:
        """Notes the pose that everyone is told of at `now`."""
        if self.pose is not self._in_trail:
            self._in_trail = self.pose
            self.trail.add(now, self.pose)

    def places_seen_at(self, view_time: float | None, now: int) -> tuple[Point, ...]:
        """Where a beam may hit the runner, if its shooter was looking at `view_time`."""
        if view_time is None or view_time > now:
            return (self.pose,)
        return self._stood_at(max(view_time, now - MAX_REWIND_MS))

    def _stood_at(self, time: float) -> tuple[Point, Point]:
        """Where the runner was reported at `time`, and up to a stride on towards its next report.

        A screen that glides between reports showed it somewhere between the two.
        """
        then = following = self.pose
        for reported_at, pose in self.trail.newest_first():
            then, following = pose, then
            if reported_at <= time:
                break
        way = hypot(following.x - then.x, following.z - then.z)
        share = STRIDE / max(way, STRIDE)
        return then, Point(
            then.x + (following.x - then.x) * share,
            following.y,
            then.z + (following.z - then.z) * share,
        )
