"""A pupil's own assignments, with their teachers' comments and marks."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.access.focus import open_in_focus
from gamehall.assignments.models import Assignment
from gamehall.assignments.standings import assignments_for, standings_of
from gamehall.assignments.views.access import no_such_assignment
from gamehall.classes.membership import classes_of
from gamehall.identity.players import allowed_player


@require_safe
@never_cache
@login_required
def own_list(request: HttpRequest) -> HttpResponse:
    player = allowed_player(request)
    standings = standings_of(player, assignments_for(player)) if player else []
    return render(request, "assignments/own_list.html", {"standings": standings})


@require_safe
@never_cache
@login_required
def own(request: HttpRequest, assignment_id: int) -> HttpResponse:
    if player := allowed_player(request):
        for standing in standings_of(player, assignments_for(player).filter(pk=assignment_id)):
            return render(request, "assignments/own.html", {"standing": standing})
    taught = Assignment.objects.filter(pk=assignment_id, classroom__in=classes_of(request.user))
    if assignment := taught.first():
        return redirect(assignment)
    raise no_such_assignment()


@open_in_focus
@require_safe
@never_cache
def note(request: HttpRequest) -> HttpResponse:
    """`{% task_note %}` afresh, for a page that must not reload."""
    context = {"player": allowed_player(request), "task_id": request.GET.get("task", "")}
    return render(request, "assignments/fresh_note.html", context)
