"""The teacher's grid of pupils and tasks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from gamehall.assignments.models import Assignment
from gamehall.assignments.standings import Cell, Standing, Standings
from gamehall.classes.importing import pupils_of
from gamehall.classes.lists.naming import fold
from gamehall.classes.models import Pupil
from gamehall.games.tasks import Task

_WHOLE_NUMBER = re.compile("0|[1-9][0-9]*")
"""A mark that a spreadsheet can average, and still shows as it was typed."""


@dataclass(frozen=True)
class Row:
    pupil: Pupil
    standing: Standing


@dataclass(frozen=True)
class Grid:
    tasks: list[Task]
    rows: list[Row]

    @property
    def done_counts(self) -> list[int]:
        """Of pupils, for each task."""
        columns = zip(*(row.standing.cells for row in self.rows), strict=True)
        return [sum(cell.is_done for cell in column) for column in columns]

    @property
    def has_claims(self) -> bool:
        cells = (cell for row in self.rows for cell in row.standing.cells)
        return any(cell.attempt and cell.attempt.claim for cell in cells)

    def for_spreadsheet(self) -> Iterator[list[object]]:
        headings = (heading for task in self.tasks for heading in _headings(task))
        yield [_("Name"), _("Listed as"), _("Tasks done"), *headings]
        for row in self.rows:
            values = (value for cell in row.standing.cells for value in _values(cell))
            yield [row.pupil.player.name, row.pupil.listed_name, row.standing.done_count, *values]


def read_grid(assignment: Assignment) -> Grid:
    pupils = sorted(pupils_of(assignment.classroom), key=lambda pupil: fold(pupil.player.name))
    standings = Standings([assignment], [pupil.pk for pupil in pupils])
    rows = [Row(pupil, standings.of(assignment, pupil.pk)) for pupil in pupils]
    return Grid(standings.tasks(assignment), rows)


def _headings(task: Task) -> list[str]:
    title = {"task": task.title}
    return [str(task.title), _("%(task)s: mark") % title, _("%(task)s: comment") % title]


def _values(cell: Cell) -> list[object]:
    mark, comment = (cell.feedback.mark, cell.feedback.comment) if cell.feedback else ("", "")
    return [cell.summary, int(mark) if _WHOLE_NUMBER.fullmatch(mark) else mark, comment]
