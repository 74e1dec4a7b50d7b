"""A maze for two teams: it has loops and no dead end, and is the same when turned round."""

from random import Random

from msgspec.structs import replace

from maze.rules.grid import CELL_SIDE, FLOOR, START, WALL, Cell, Grid, centre_of, neighbours
from maze.rules.poses import EYE_HEIGHT, Point, Pose
from maze.rules.runners import pose_on_ring

_BASE: Cell = (3, 1)
"""Of side 0: on the left edge, where it can have three doors."""


class Arena(Grid):
    """Its two start cells are the bases. Side 0 has the one that comes first in reading order."""

    def __init__(self, rows: list[list[int]]) -> None:
        super().__init__(rows)
        self.bases = sorted((r, c) for r, c in self._open if rows[r][c] == START)

    def flag_stand(self, side: int) -> Point:
        x, z = centre_of(self.bases[side])
        return Point(x, EYE_HEIGHT, z)

    def starting_pose(self, side: int, place: int) -> Pose:
        """Each spot of side 1 is that of side 0, turned round with the maze."""
        base = self.bases[0]
        pose = pose_on_ring(base, next(filter(self.is_open, neighbours(base))), place)
        if side == 0:
            return pose
        width, depth = ((len(cells) - 1) * CELL_SIDE for cells in (self.rows[0], self.rows))
        return replace(pose, x=width - pose.x, z=depth - pose.z, cx=-pose.cx, cz=-pose.cz)


def size_for(team_size: int) -> int:
    """The corridors per side that a room's teams get."""
    return 5 + (team_size > 1) + (team_size > 4)


def carve_arena(size: int, rng: Random) -> Arena:
    """An arena of `size` corridors per side. Every door is opened together with its twin."""
    last = 2 * size
    inside = range(1, last)
    junctions = [(r, c) for r in inside[::2] for c in inside[::2]]
    rows = [[FLOOR if r % 2 and c % 2 else WALL for c in range(last + 1)] for r in range(last + 1)]
    region = {junction: number for number, junction in enumerate(junctions)}

    def ends_of(door: Cell) -> list[int]:
        return [region[near] for near in neighbours(door) if near in region]

    def open_door(door: Cell) -> None:
        for r, c in (door, (last - door[0], last - door[1])):
            rows[r][c] = FLOOR
            kept, joined = ends_of((r, c))
            region.update({cell: kept for cell, number in region.items() if number == joined})

    def shut_doors(junction: Cell) -> list[Cell]:
        return [
            (r, c) for r, c in neighbours(junction) if r in inside and c in inside and rows[r][c]
        ]

    for door in shut_doors(_BASE):
        open_door(door)
    # Kruskal's algorithm joins all junctions, and a second door out of each dead end makes loops.
    doors = [(r, c) for r in inside for c in inside if (r + c) % 2]
    for door in rng.sample(doors, len(doors)):
        if len(set(ends_of(door))) == 2:
            open_door(door)
    for junction in rng.sample(junctions, len(junctions)):
        if sum(rows[r][c] == FLOOR for r, c in neighbours(junction)) == 1:
            open_door(rng.choice(shut_doors(junction)))

    rows[_BASE[0]][_BASE[1]] = rows[last - _BASE[0]][last - _BASE[1]] = START
    return Arena(rows)
