"""What a team has seen. Bots, and the feeds of people, are told this and nothing else."""

from collections.abc import Sequence

from maze.rules.flags.arena import Arena
from maze.rules.flags.flag import Flag
from maze.rules.flags.seats import Seat
from maze.rules.grid import Cell, Grid
from maze.rules.poses import Point

UNEXPLORED = 3

_FLAT = ((64, 1), (16, 1), (8, 1), (6, 1), (4, 1), (3, 1), (2, 1), (3, 2))
_SLOPES = (*_FLAT, (1, 1), *((down, across) for across, down in _FLAT))
"""The directions in which each quarter of the view is searched, as steps across and down."""


def cells_in_view(grid: Grid, cell: Cell) -> set[Cell]:
    """The floor and walls to which a straight line leads from some point in `cell`.

    Taking every point of the cell means that a page has a wall before its player can see it.
    """
    row, column = cell
    seen = {cell}
    for down, right in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        # Parallel lines differ in `b * x - a * y`, and a bundle is a range of that offset.
        pending = [(0, 0, [(a, b, -a, b) for a, b in _SLOPES])]
        while pending:
            x, y, bundles = pending.pop()
            corners = [(a, b, low, high, b * (x + 1) - a * (y + 1)) for a, b, low, high in bundles]
            across = [(a, b, max(low, at), high) for a, b, low, high, at in corners if at < high]
            below = [(a, b, low, min(high, at)) for a, b, low, high, at in corners if at > low]
            for step in ((x + 1, y, across), (x, y + 1, below)):
                if step[2]:
                    reached = (row + down * step[1], column + right * step[0])
                    seen.add(reached)
                    if grid.is_open(reached):
                        pending.append(step)
    return seen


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
        self._arena = arena
        self._looked_from: set[Cell] = set()

    def sees(self, seat: Seat) -> bool:
        return seat.side == self.side or seat in self.rivals

    def has_explored(self, cell: Cell) -> bool:
        return self.rows[cell[0]][cell[1]] != UNEXPLORED

    def explore_from(self, cell: Cell) -> None:
        if cell in self._looked_from:
            return
        self._looked_from.add(cell)
        if found := sorted(c for c in cells_in_view(self._arena, cell) if not self.has_explored(c)):
            self.explored += found
            self.rows = [row.copy() for row in self.rows]
            for r, c in found:
                self.rows[r][c] = self._arena.rows[r][c]

    def note_flag(self, flag: Flag, eyes: Sequence[Point]) -> None:
        place = flag.place
        if flag.carrier:
            is_seen = self.sees(flag.carrier)
        else:
            is_seen = (
                flag.state == "home"
                or place == self.flag_places[flag.side]
                or any(self._arena.is_clear(eye.x, eye.z, place.x, place.z) for eye in eyes)
            )
        self.sees_flag[flag.side] = is_seen
        if is_seen:
            self.flag_places[flag.side] = place


class Sight:
    """Keeps both teams' views up to date."""

    def __init__(self, arena: Arena) -> None:
        self.views = TeamView(arena, 0), TeamView(arena, 1)
        self._arena = arena

    def look(self, seats: Sequence[Seat], flags: Sequence[Flag]) -> None:
        teams = [
            [(seat, seat.runner) for seat in seats if seat.side == view.side and seat.runner]
            for view in self.views
        ]
        # Sight is mutual, so one test of a pair serves both teams.
        is_clear, met = self._arena.is_clear, set[Seat]()
        for seat, runner in teams[0]:
            eye = runner.pose
            for rival, other in teams[1]:
                if is_clear(eye.x, eye.z, other.pose.x, other.pose.z):
                    met |= {seat, rival}
        for view, team, rivals in zip(self.views, teams, teams[::-1], strict=True):
            view.rivals = [seat for seat, _ in rivals if seat in met]
            for _, runner in team:
                view.explore_from(runner.cell)
            eyes = [runner.pose for _, runner in team]
            for flag in flags:
                view.note_flag(flag, eyes)
