"""A teacher lists, makes, edits, moves, closes and deletes a class's assignments."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.assignments import changes
from gamehall.assignments.forms import AssignmentForm, MoveForm
from gamehall.assignments.models import Assignment
from gamehall.assignments.standings import Standings
from gamehall.assignments.tasks import offered_tasks, tasks_of
from gamehall.assignments.views.access import CHANGES, for_its_teachers
from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import for_teachers
from gamehall.games.tasks import TaskGroup
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned, unknown_action


@require_safe
@for_teachers
def assignment_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    assignments = list(classroom.assignments.all())
    player_ids = list(classroom.players().values_list("pk", flat=True))
    standings = Standings(assignments, player_ids)
    rows = [
        {
            "assignment": each,
            "tasks": standings.tasks(each),
            "finished": sum(not standings.of(each, pk).left for pk in player_ids),
            "above": None if above is None or above.is_closed or each.is_closed else above,
        }
        for above, each in zip([None, *assignments], assignments, strict=False)
    ]
    context = {"classroom": classroom, "rows": rows, "pupil_count": len(player_ids)}
    return render(request, "assignments/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def new(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    groups = offered_tasks(request.user, classroom.pk)
    proposed = {"tasks": request.GET.getlist("task")}
    form = AssignmentForm(groups, request.POST if request.method == "POST" else None, proposed)
    if form.is_valid():
        try:
            CHANGES.spend_for(request)
            return redirect(changes.create(classroom, form.contents))
        except Refused as refusal:
            form.add_error(None, translated(refusal))
    return _form_page(request, Assignment(classroom=classroom), form, groups)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_teachers
def edit(request: HttpRequest, assignment: Assignment) -> HttpResponse:
    groups = offered_tasks(request.user, assignment.classroom_id)
    offered = {task.id for group in groups for task in group.tasks}
    if kept := [task for task in tasks_of(assignment) if task.id not in offered]:
        groups.append(TaskGroup(_("Also in this assignment"), kept))
    stored = {"title": assignment.title, "due": assignment.due, "tasks": assignment.task_ids}
    posted = request.POST if request.method == "POST" else None
    form = AssignmentForm(groups, posted, stored, assignment.task_ids)
    if form.is_valid():
        CHANGES.spend_for(request)
        if changes.edit(assignment, form.contents, form.cleaned_data["revision"] or 0):
            return redirect(assignment)
        form.add_error(
            None, _("Someone has changed this assignment meanwhile. Save again to replace that.")
        )
    elif form.is_bound:
        # The teacher has not been told of any edit since their page was made.
        assignment.revision = form.cleaned_data.get("revision") or 0
    return _form_page(request, assignment, form, groups)


@require_POST
@for_its_teachers
def organise(request: HttpRequest, assignment: Assignment) -> HttpResponse:
    CHANGES.spend_for(request)
    match request.POST.get("action"):
        case "move":
            changes.put_before(assignment, cleaned(MoveForm(request.POST))["before"])
        case "close" | "reopen" as action:
            changes.set_closed(assignment, is_closed=action == "close")
        case "delete":
            changes.delete(assignment)
            messages.success(request, _("%(name)s has been deleted.") % {"name": assignment.title})
        case _:
            raise unknown_action()
    return redirect("assignments:list", assignment.classroom_id)


def _form_page(
    request: HttpRequest, assignment: Assignment, form: AssignmentForm, groups: list[TaskGroup]
) -> HttpResponse:
    others = assignment.classroom.assignments.exclude(pk=assignment.pk)
    context = {
        "assignment": assignment,
        "classroom": assignment.classroom,
        "form": form,
        "groups": groups,
        "chosen": form["tasks"].value() or [],
        "set_before": {task_id for other in others for task_id in other.task_ids},
    }
    return render(request, "assignments/form.html", context)
