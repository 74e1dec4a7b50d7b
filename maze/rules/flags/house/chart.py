"""A house bot's map: the ways through a maze of which it knows only a part."""

from collections.abc import Iterable

from maze.rules.grid import WALL

Spot = tuple[int, int]
"""A cell as `state` gives it: x and y."""
FAR = 10_000


class Chart:
    """Takes what is unexplored for floor, but for the border and the pillars between corridors."""

    def __init__(self, rows: list[list[int]]) -> None:
        self.rows = rows
        self._width = width = len(rows[0])
        self._unvisited = [
            FAR
            if kind != WALL and (x | y) & 1 and 0 < x < width - 1 and 0 < y < len(rows) - 1
            else -1
            for y, row in enumerate(rows)
            for x, kind in enumerate(row)
        ]
        self._fields: dict[tuple[Spot, tuple[Spot, ...]], list[int]] = {}

    def steps(self, start: Spot, goal: Spot, avoiding: tuple[Spot, ...] = ()) -> int:
        """`FAR` if there is no way."""
        steps = self._field(goal, avoiding)[start[1] * self._width + start[0]]
        return FAR if steps < 0 else steps

    def next_cells(self, start: Spot, goal: Spot, avoiding: tuple[Spot, ...] = ()) -> list[Spot]:
        """The neighbours of `start` that lie on a shortest way."""
        x, y = start
        steps = self.steps(start, goal, avoiding)
        around = ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
        return [near for near in around if self.steps(near, goal, avoiding) < steps]

    def _field(self, goal: Spot, avoiding: tuple[Spot, ...]) -> list[int]:
        if (field := self._fields.get((goal, avoiding))) is None:
            if len(self._fields) > 64:
                self._fields.clear()
            field = self._fields[goal, avoiding] = self._search(goal, avoiding)
        return field

    def _search(self, goal: Spot, avoiding: Iterable[Spot]) -> list[int]:
        """The steps from every cell to the goal, row after row, with -1 for a wall."""
        width, field = self._width, self._unvisited.copy()
        for x, y in avoiding:
            field[y * width + x] = -1
        queue = [goal[1] * width + goal[0]]
        field[queue[0]] = 0
        for index in queue:
            for near in (index + 1, index + width, index - 1, index - width):
                if field[near] == FAR:
                    field[near] = field[index] + 1
                    queue.append(near)
        return field
