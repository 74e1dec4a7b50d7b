"""Where a beam ends."""

import math
from collections.abc import Iterable

from gamehall.refusal import Refused
from maze.rules.grid import WALL_HEIGHT, Grid
from maze.rules.poses import EYE_HEIGHT, Point

BODY_RADIUS = 0.5
HEAD_ROOM = 0.5
RANGE = 400.0
"""Longer than the largest maze's diagonal, so only a beam into the sky runs out."""


def direction_between(start: Point, end: Point) -> Point:
    """The unit vector from one point to another."""
    way = (end.x - start.x, end.y - start.y, end.z - start.z)
    length = math.hypot(*way)
    if not 1e-9 < length < math.inf:
        raise Refused("badBeam", "A beam needs two different points, a finite way apart.")
    return Point(*(part / length for part in way))


def trace(
    maze: Grid,
    eye: Point,
    direction: Point,
    targets: Iterable[tuple[int, Point]],
    reach: float = RANGE,
) -> tuple[Point, int | None]:
    """The end of a beam, and the id of the target that it hit. Targets are given by their eyes."""
    length, victim = min(reach, _distance_to_scenery(maze, eye, direction)), None
    for target, target_eye in targets:
        distance = _distance_to_body(eye, direction, target_eye)
        if distance < length:
            length, victim = distance, target
    end = Point(
        eye.x + direction.x * length, eye.y + direction.y * length, eye.z + direction.z * length
    )
    return end, victim


def _distance_to_scenery(maze: Grid, eye: Point, direction: Point) -> float:
    to_floor = eye.y / -direction.y if direction.y < 0 else math.inf
    to_wall = maze.distance_to_wall(eye.x, eye.z, direction.x, direction.z, RANGE)
    if to_wall == math.inf or eye.y + direction.y * to_wall > WALL_HEIGHT:
        to_wall = RANGE
    return min(to_floor, to_wall)


def _distance_to_body(eye: Point, direction: Point, target: Point) -> float:
    """Where the beam enters an upright cylinder: the start of the stretch that is both within
    its radius and within its height."""
    enters, leaves = 0.0, math.inf

    x, z = target.x - eye.x, target.z - eye.z
    flat = direction.x**2 + direction.z**2
    if flat > 1e-18:
        nearest = (x * direction.x + z * direction.z) / flat
        margin = BODY_RADIUS**2 - (x * direction.z - z * direction.x) ** 2 / flat
        if margin < 0:
            return math.inf
        half_chord = math.sqrt(margin / flat)
        enters, leaves = max(enters, nearest - half_chord), nearest + half_chord
    elif math.hypot(x, z) > BODY_RADIUS:
        return math.inf

    feet, top = target.y - EYE_HEIGHT - eye.y, target.y + HEAD_ROOM - eye.y
    if direction.y:
        first, last = sorted((feet / direction.y, top / direction.y))
        enters, leaves = max(enters, first), min(leaves, last)
    elif not feet <= 0 <= top:
        return math.inf

    return enters if enters <= leaves else math.inf
