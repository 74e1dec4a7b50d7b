"""What a team has seen. Bots, and the feeds of people, are told this and nothing else."""

from collections.abc import Sequence
from functools import cache, partial

from maze.rules.flags.arena import Arena
from maze.rules.flags.flag import Flag
from maze.rules.flags.seats import Seat, TeamRunner
from maze.rules.grid import Cell, Grid, cell_at
from maze.rules.piloting import distance
from maze.rules.poses import Point

UNEXPLORED = 3

_Team = list[tuple[Seat, TeamRunner]]
_BEAM_STEP = 0.5
_Lines = list[tuple[float, float]]
"""A convex set of lines `t * x - (1 - t) * y = offset`, as a polygon of points (t, offset)."""
_THROUGH_A_CELL: _Lines = [(0, -1), (1, 0), (1, 1), (0, 0)]


def cells_in_view(grid: Grid, cell: Cell) -> set[Cell]:
    """The floor and walls to which a straight line leads from some point in `cell`.

    Taking every point of the cell means that a page has a wall before its player can see it.
    """
    row, column = cell
    seen = {cell}
    for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        # The lines that enter a cell part at its far corner: some go on across, and the rest down.
        pending = [(0, 0, _THROUGH_A_CELL)]
        while pending:
            x, y, lines = pending.pop()
            for next_x, next_y, hand in ((x + 1, y, 1), (x, y + 1, -1)):
                if onward := _passing(lines, x + 1, y + 1, hand):
                    reached = (row + down * next_y, column + right * next_x)
                    seen.add(reached)
                    if grid.is_open(reached):
                        pending.append((next_x, next_y, onward))
    return seen


def _passing(lines: _Lines, x: int, y: int, hand: int) -> _Lines:
    """Those that pass a corner on one hand. A line that only grazes it does not pass."""
    gaps = [hand * (offset - t * x + (1 - t) * y) - 1e-9 for t, offset in lines]
    kept = []
    for index, (t, offset) in enumerate(lines):
        gap, gap_before = gaps[index], gaps[index - 1]
        if (gap > 0) != (gap_before > 0):
            (t_before, offset_before), share = lines[index - 1], gap / (gap - gap_before)
            kept.append((t + (t_before - t) * share, offset + (offset_before - offset) * share))
        if gap > 0:
            kept.append((t, offset))
    return kept


class TeamView:
    """The members of a team share all that they see, on every side and at any distance."""

    def __init__(self, arena: Arena, side: int) -> None:
        self.side = side
        self.rows = [[UNEXPLORED] * len(row) for row in arena.rows]
        """The maze as far as it is explored. A discovery replaces the list, and never edits it."""
        self.explored: list[Cell] = []
        """In the order of their discovery."""
        self.rivals: list[Seat] = []
        """Those to whom a straight line leads from a living member."""
        self.flag_places = [arena.flag_stand(each) for each in range(len(arena.bases))]
        """By side, where each flag was last seen. All are told when a flag goes home."""
        self.sees_flag = [True, True]
        """By side, whether that place is still the flag's, for all that the team can tell."""
        self.eyes: list[Point] = []
        """Of the living members."""
        self._arena = arena
        self._looked_from: set[Cell] = set()

    def sees(self, seat: Seat) -> bool:
        return seat.side == self.side or seat in self.rivals

    def sees_place(self, place: Point) -> bool:
        return any(self._arena.is_clear(eye.x, eye.z, place.x, place.z) for eye in self.eyes)

    def has_explored(self, cell: Cell) -> bool:
        row, column = cell
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])
        return is_inside and self.rows[row][column] != UNEXPLORED

    def end_as_seen(self, start: Point, end: Point) -> Point:
        """A beam is cut short where the explored maze ends, or it would show a wall beyond."""
        length, last = distance(start, end), start
        for step in range(1, int(length / _BEAM_STEP) + 2 if length else 0):
            share = step * _BEAM_STEP / length
            x, y, z = (a + (b - a) * share for a, b in zip(_xyz(start), _xyz(end), strict=True))
            if not self.has_explored(cell_at(x, z)):
                return last
            last = Point(x, y, z)
        return end

    def explore(self, cell: Cell, in_view: set[Cell]) -> None:
        if cell in self._looked_from:
            return
        self._looked_from.add(cell)
        if found := sorted((r, c) for r, c in in_view if self.rows[r][c] == UNEXPLORED):
            self.explored += found
            self.rows = [row.copy() for row in self.rows]
            for r, c in found:
                self.rows[r][c] = self._arena.rows[r][c]

    def note_flag(self, flag: Flag) -> None:
        place = flag.place
        if flag.carrier:
            is_seen = self.sees(flag.carrier)
        else:
            is_seen = (
                flag.state == "home"
                or place is self.flag_places[flag.side]
                or self.sees_place(place)
            )
        self.sees_flag[flag.side] = is_seen
        if is_seen:
            self.flag_places[flag.side] = place


class Sight:
    """Keeps both teams' views up to date."""

    def __init__(self, arena: Arena) -> None:
        self.views = TeamView(arena, 0), TeamView(arena, 1)
        self._arena = arena
        self._in_view = cache(partial(cells_in_view, arena))

    def look(self, seats: Sequence[Seat], flags: Sequence[Flag]) -> None:
        teams: tuple[_Team, _Team] = [], []
        for seat in seats:
            if seat.runner:
                teams[seat.side].append((seat, seat.runner))
        met = self._meet(*teams)
        for view in self.views:
            team = teams[view.side]
            view.rivals = [seat for seat, _ in teams[1 - view.side] if seat in met]
            view.eyes = [runner.pose for _, runner in team]
            for _, runner in team:
                view.explore(runner.cell, self._in_view(runner.cell))
            for flag in flags:
                view.note_flag(flag)

    def _meet(self, team: _Team, rivals: _Team) -> set[Seat]:
        """All who see a rival. Sight is mutual, so one test of a pair serves both teams."""
        met: set[Seat] = set()
        for seat, runner in team:
            in_view, eye = self._in_view(runner.cell), runner.pose
            for rival, other in rivals:
                if (
                    other.cell in in_view
                    and not (seat in met and rival in met)
                    and self._arena.is_clear(eye.x, eye.z, other.pose.x, other.pose.z)
                ):
                    met.update((seat, rival))
        return met


def _xyz(point: Point) -> tuple[float, float, float]:
    return point.x, point.y, point.z
