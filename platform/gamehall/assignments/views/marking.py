"""A teacher's grid, one pupil's work on one task, and what the teacher's browser finds of it."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from gamehall.assignments import changes
from gamehall.assignments.forms import FeedbackForm, VerdictForm
from gamehall.assignments.grid import read_grid
from gamehall.assignments.models import MAX_COMMENT_LENGTH, MAX_MARK_LENGTH, Assignment
from gamehall.assignments.standings import Cell, Standings, Status
from gamehall.assignments.views.access import CHANGES, for_its_teachers
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.web import cleaned
from gamehall.web.spreadsheets import spreadsheet_download

VERDICTS = RateLimit("checked passes", per_minute=600)
DOWNLOADS = RateLimit("downloads of assignments", per_minute=20)


@require_safe
@for_its_teachers
def grid_page(request: HttpRequest, assignment: Assignment) -> HttpResponse:
    grid = read_grid(assignment)
    context = {
        "assignment": assignment,
        "classroom": assignment.classroom,
        "grid": grid,
        "columns": [
            (task, task.kind.report(task.key, assignment.classroom_id)) for task in grid.tasks
        ],
        "statuses": list(Status),
        "gone_count": len(assignment.task_ids) - len(grid.tasks),
    }
    return render(request, "assignments/grid.html", context)


@require_safe
@for_its_teachers
def spreadsheet(request: HttpRequest, assignment: Assignment, extension: str) -> HttpResponse:
    DOWNLOADS.spend_for(request)
    name = f"{assignment.classroom.name} {assignment.title}"
    return spreadsheet_download(name, extension, read_grid(assignment).for_spreadsheet())


@require_safe
@for_its_teachers
def work(
    request: HttpRequest, assignment: Assignment, player_id: int, task_id: str
) -> HttpResponse:
    rows = read_grid(assignment).rows
    column = [(row, cell) for row in rows if (cell := row.standing.cell(task_id))]
    for at, (row, cell) in enumerate(column):
        if cell.player_id == player_id:
            context = {
                "assignment": assignment,
                "row": row,
                "cell": cell,
                "exhibits": cell.task.kind.exhibits(cell.task.key, player_id),
                "report": cell.task.kind.report(cell.task.key, assignment.classroom_id),
                "previous": column[at - 1] if at else None,
                "following": column[at + 1] if at + 1 < len(column) else None,
            }
            return render(request, "assignments/work.html", context)
    raise _no_such_work()


@require_POST
@for_its_teachers
def feedback(
    request: HttpRequest, assignment: Assignment, player_id: int, task_id: str
) -> JsonResponse:
    CHANGES.spend_for(request)
    form = FeedbackForm(request.POST)
    if form.has_error("comment", "max_length") or form.has_error("mark", "max_length"):
        raise Refused(
            "tooLong",
            "A comment has at most %(comment)s characters, and a mark %(mark)s.",
            comment=MAX_COMMENT_LENGTH,
            mark=MAX_MARK_LENGTH,
        )
    comment, mark, revision = cleaned(form).values()
    cell = _find_cell(assignment, player_id, task_id)
    stored = changes.write_feedback(cell, comment, mark, revision)
    answer = {"comment": stored.comment, "mark": stored.mark, "revision": stored.revision}
    return JsonResponse(answer | {"isSaved": (stored.comment, stored.mark) == (comment, mark)})


@require_safe
@for_its_teachers
def evidence(
    request: HttpRequest, assignment: Assignment, player_id: int, task_id: str
) -> JsonResponse:
    task = _find_cell(assignment, player_id, task_id).task
    if found := task.kind.evidence(task.key, player_id):
        return JsonResponse(asdict(found))
    raise _no_such_work()


@require_POST
@for_its_teachers
def verdict(
    request: HttpRequest, assignment: Assignment, player_id: int, task_id: str
) -> HttpResponse:
    VERDICTS.spend_for(request)
    cell = _find_cell(assignment, player_id, task_id)
    changes.store_verdict(cell, **cleaned(VerdictForm(request.POST)))
    return HttpResponse(status=204)


@require_POST
@for_its_teachers
def check_again(
    request: HttpRequest, assignment: Assignment, player_id: int, task_id: str
) -> HttpResponse:
    CHANGES.spend_for(request)
    changes.forget_verdict(_find_cell(assignment, player_id, task_id))
    return redirect(assignment)


def _find_cell(assignment: Assignment, player_id: int, task_id: str) -> Cell:
    if assignment.classroom.players().filter(pk=player_id).exists():
        standing = Standings([assignment], [player_id]).of(assignment, player_id)
        if cell := standing.cell(task_id):
            return cell
    raise _no_such_work()


def _no_such_work() -> Refused:
    return Refused("notFound", "This assignment has no such pupil or task.")
