"""The tiles of a class, and one pupil's code: with their name, or on the projector without it."""

import re
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from gamehall.assignments.standings import cell_for
from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import for_teachers
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.seating import desks
from gamehall.seating.looking import Look, find_look, source_of
from gamehall.seating.masking import without_names
from gamehall.seating.tiles import read_tiles
from gamehall.workshop.code_pages import shows_code
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.tasks.lessons import lesson_task_id

LOWERED_HANDS = RateLimit("lowered hands", per_minute=120)


@require_safe
@for_teachers
def live(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {"classroom": classroom, "tiles": msgspec.to_builtins(read_tiles(classroom))}
    return render(request, "seating/live.html", context)


@require_POST
@for_teachers
def lower_hand(request: HttpRequest, classroom: Classroom, player_id: int) -> HttpResponse:
    LOWERED_HANDS.spend_for(request)
    if (player := classroom.players().filter(pk=player_id).first()) is None:
        raise Refused("notFound", "This class has no such pupil.")
    desks.lower_hand_seen(player, request.GET.get("hand", ""))
    return HttpResponse(status=204)


@require_safe
@for_teachers
@shows_code
def look(request: HttpRequest, classroom: Classroom, effort_id: int) -> HttpResponse:
    found = find_look(classroom, effort_id)
    context = _showing(classroom, found, source_of(found.effort, found.editor))
    context["pupil"] = pupil = found.effort.player
    context["cell"] = cell_for(classroom.pk, pupil.pk, lesson_task_id(*found.effort.place))
    return render(request, "seating/look.html", context)


@require_safe
@for_teachers
@shows_code
def projector(request: HttpRequest, classroom: Classroom, effort_id: int) -> HttpResponse:
    """The page is never sent the name. It follows no typing, which the class would read first."""
    found = find_look(classroom, effort_id)
    player, editor = found.effort.player, found.editor
    names = [player.name, player.pupil.listed_name, player.pupil.username]
    reference = " ".join(path for path, _ in editor.game.mode(editor.mode_id).reference)
    games_words = re.findall(r"\w+", f"{reference} {editor.game.simulator.answers}")
    source = without_names(source_of(found.effort, editor), names, games_words)
    return render(request, "seating/projector.html", _showing(classroom, found, source))


def _showing(classroom: Classroom, found: Look, source: str) -> dict[str, Any]:
    editor = found.editor
    return {
        "classroom": classroom,
        "effort_id": found.effort.pk,
        "editor": editor,
        "game": editor.game,
        "runtime": describe_runtime(editor.game, editor.mode_id),
        "work": found.describe(source),
    }
