"""The maze as a grid of cells, and straight lines through it."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

FLOOR, WALL, START = 0, 1, 2
CELL_SIDE = 5.0
WALL_HEIGHT = 5.0

Cell = tuple[int, int]
"""Row and column."""

HEADINGS: tuple[Cell, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))

_SIGHTS_KEPT = 64
"""Four for each runner of a full room. Those of all cells would take 8 MB in the largest maze."""


def cell_at(x: float, z: float) -> Cell:
    return math.floor(z / CELL_SIDE + 0.5), math.floor(x / CELL_SIDE + 0.5)


def centre_of(cell: Cell) -> tuple[float, float]:
    """The x and z of a cell's middle."""
    return cell[1] * CELL_SIDE, cell[0] * CELL_SIDE


def inside_of(cell: Cell) -> tuple[float, float, float, float]:
    """The least and greatest x, and then z, that lie in a cell whatever the rounding."""
    (x, z), half = centre_of(cell), CELL_SIDE / 2 - 1e-9
    return x - half, x + half, z - half, z + half


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """In the order of `HEADINGS`."""
    row, column = cell
    return (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)


def steps_from(origin: Cell, is_open: Callable[[Cell], bool]) -> dict[Cell, int]:
    """How many steps each reachable cell lies from `origin`, nearest cells first."""
    steps = {origin: 0}
    queue = [origin]
    for cell in queue:
        r, c = cell
        for near in filter(is_open, ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c))):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


class Grid:
    """Rows of cells. All that lies outside is wall."""

    def __init__(self, rows: list[list[int]]) -> None:
        self.rows = rows
        self.size = len(rows) // 2
        self._open = {
            (r, c) for r, row in enumerate(rows) for c, kind in enumerate(row) if kind != WALL
        }
        self.is_open: Callable[[Cell], bool] = self._open.__contains__

    def distance_to_wall(self, x: float, z: float, dx: float, dz: float, limit: float) -> float:
        """How many times (dx, dz) fits between (x, z) and the first wall, or inf past `limit`.

        A line that touches a wall's corner has met the wall.
        """
        row, column = cell_at(x, z)
        down, right = (1 if dz > 0 else -1), (1 if dx > 0 else -1)
        to_row = ((row + down / 2) * CELL_SIDE - z) / dz if dz else math.inf
        to_column = ((column + right / 2) * CELL_SIDE - x) / dx if dx else math.inf
        while True:
            distance = to_column if to_column < to_row else to_row
            if distance > limit:
                return math.inf
            if to_row == to_column and (row, column + right) not in self._open:
                return distance
            if to_row <= to_column:
                row += down
                to_row = ((row + down / 2) * CELL_SIDE - z) / dz
            else:
                column += right
                to_column = ((column + right / 2) * CELL_SIDE - x) / dx
            if (row, column) not in self._open:
                return distance

    def is_clear(self, x: float, z: float, to_x: float, to_z: float) -> bool:
        """Whether the straight way between two points touches no wall."""
        return self.distance_to_wall(x, z, to_x - x, to_z - z, 1.0) == math.inf


class Maze(Grid):
    """A grid with one start and one open cell on its border."""

    def __init__(self, rows: list[list[int]]) -> None:
        super().__init__(rows)
        (self.start,) = ((r, c) for r, c in self._open if rows[r][c] == START)
        (self.exit,) = (
            (r, c) for r, c in self._open if r in (0, len(rows) - 1) or c in (0, len(rows[r]) - 1)
        )
        self.steps_to_exit = steps_from(self.exit, self.is_open)
        self.within_sight = lru_cache(_SIGHTS_KEPT)(partial(_reached_straight, self._open))
        """The cells that may be in sight from a cell, which spares most calls of `is_clear`."""


def _reached_straight(floor: set[Cell], origin: Cell) -> set[Cell]:
    """The cells to which a way leads that never turns back, as a straight line never does."""
    cells = {origin}
    for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        front = {origin}
        while front := floor & {n for r, c in front for n in ((r + down, c), (r, c + right))}:
            cells |= front
    return cells
