"""A runner that a player's bot steers. The bot thinks in cells: x is a column, and y a row."""

import math
from contextlib import suppress
from typing import Annotated, Any

import msgspec

from gamehall.refusal import Refused
from maze.rules.bots.bot import STEP_MS
from maze.rules.bots.sight import SIGHT_RANGE
from maze.rules.grid import CELL_SIDE, Cell, cell_at
from maze.rules.match import Match
from maze.rules.members import Member
from maze.rules.poses import EYE_HEIGHT, RUNNING, STANDING, Point, Pose
from maze.rules.runners import SPEED_PER_S

_STRIDE = SPEED_PER_S * STEP_MS / 1000
_Coordinate = Annotated[float, msgspec.Meta(ge=-1000, le=1000)]


class Answer(msgspec.Struct, forbid_unknown_fields=True):
    run: tuple[_Coordinate, _Coordinate] | None = None
    shoot: tuple[_Coordinate, _Coordinate] | None = None


class Pilot:
    def __init__(self, match: Match, member: Member) -> None:
        self.member = member
        self.visited: set[Cell] = set()
        self._match = match
        self._goal: Point | None = None
        self._aim: Point | None = None

    def describe_self(self, now: int) -> dict[str, Any]:
        runner, pose = self._match.race.runners.get(self.member), self._match.pose_of(self.member)
        is_shielded = runner is None or runner.is_shielded(now)
        return describe_pose(pose) | {"alive": runner is not None, "shielded": is_shielded}

    def describe_others(self, now: int) -> list[dict[str, Any]]:
        """Those in range and behind no wall, on every side."""
        race, eye = self._match.race, self._match.pose_of(self.member)
        cells = race.maze.within_sight(cell_at(eye.x, eye.z))
        return [
            describe_pose(runner.pose) | {"id": member.id, "shielded": runner.is_shielded(now)}
            for member, runner in race.runners.items()
            if runner.cell in cells
            and member is not self.member
            and distance(eye, runner.pose) < SIGHT_RANGE
            and race.maze.is_clear(eye.x, eye.z, runner.pose.x, runner.pose.z)
        ]

    def take(self, answer: Any) -> None:
        """Raises `ValueError` for what is no answer."""
        wish = Answer() if answer is None else msgspec.convert(answer, Answer)
        self._goal = point_at(*wish.run) if wish.run else self._goal
        self._aim = point_at(*wish.shoot) if wish.shoot else None

    def step(self, now: int) -> None:
        """A step into a wall is not taken, and a shot that the rules refuse is not fired."""
        match, member = self._match, self.member
        aim, self._aim = self._aim, None
        if (runner := match.race.runners.get(member)) is None:
            self._goal = None
            if not member.is_waiting:
                match.play(member, now)
            return
        if aim:
            with suppress(Refused):
                match.shoot(member, runner.pose, aim, None, now)
        if self._goal and not match.move(member, stride(runner.pose, self._goal), now):
            self._goal = None
        self.visited.add(runner.cell)


def point_at(x: float, y: float) -> Point:
    return Point(x * CELL_SIDE, EYE_HEIGHT, y * CELL_SIDE)


def distance(one: Point, other: Point) -> float:
    # `hypot` may differ in its last digit between versions of Python, and `sqrt` cannot.
    x, z = other.x - one.x, other.z - one.z
    return math.sqrt(x * x + z * z)


def stride(pose: Pose, goal: Point, longest: float = _STRIDE) -> Pose:
    way = distance(pose, goal)
    if way < 0.001:
        return msgspec.structs.replace(pose, state=STANDING)
    cx, cz, length = (goal.x - pose.x) / way, (goal.z - pose.z) / way, min(way, longest)
    return Pose(pose.x + cx * length, EYE_HEIGHT, pose.z + cz * length, cx, 0, cz, RUNNING)


def describe_pose(pose: Pose) -> dict[str, Any]:
    """Rounded, which also hides the last digit of `sin` and `cos`, where machines differ."""
    return {
        "pos": (round(pose.x / CELL_SIDE, 3), round(pose.z / CELL_SIDE, 3)),
        "cell": cell_at(pose.x, pose.z)[::-1],
        "facing": (round(pose.cx, 3), round(pose.cz, 3)),
    }
