"""What a runner can see from where it stands. It is all that a bot is told."""

import math
from dataclasses import dataclass

from maze.rules.grid import HEADINGS, Cell, Maze, neighbours
from maze.rules.poses import Pose
from maze.rules.race import Race
from maze.rules.runners import Runner

SIGHT_RANGE = 32.0
HALF_FIELD_OF_VIEW = math.radians(55)
_AHEAD = math.cos(HALF_FIELD_OF_VIEW)


@dataclass(frozen=True, slots=True)
class Surroundings:
    corridors: set[Cell]
    """The cells in a straight line from here, whose walls and side openings are in plain view."""
    openings: set[Cell]
    """Open cells beside those corridors."""
    exit: Cell | None


def look_around(maze: Maze, cell: Cell) -> Surroundings:
    corridors = {cell}
    for down, right in HEADINGS:
        ahead = cell
        while maze.is_open(ahead := (ahead[0] + down, ahead[1] + right)):
            corridors.add(ahead)
    openings = {near for seen in corridors for near in filter(maze.is_open, neighbours(seen))}
    return Surroundings(corridors, openings, maze.exit if maze.exit in openings else None)


def nearest_target(race: Race, runner: Runner, now: int) -> Pose | None:
    """The nearest runner without a shield that is ahead, in range and behind no wall.

    The runner looks level, so that its `cx` and `cz` make a unit vector.
    """
    nearest, reach = None, SIGHT_RANGE
    eye, cells = runner.pose, race.maze.within_sight(runner.cell)
    for member, other in race.runners.items():
        if other is runner or other.cell not in cells:
            continue
        pose = other.pose
        x, z = pose.x - eye.x, pose.z - eye.z
        ahead = x * eye.cx + z * eye.cz
        if (
            0.0 < ahead < reach
            and _AHEAD * (distance := math.hypot(x, z)) < ahead
            and distance < reach
            and member.held_until is None
            and not other.is_shielded(now)
            and race.maze.is_clear(eye.x, eye.z, pose.x, pose.z)
        ):
            nearest, reach = pose, distance
    return nearest
