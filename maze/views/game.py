"""The game's page, and a game night's big screen."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from gamehall.night.runs import find_run
from gamehall.refusal import Refused
from gamehall.text import translated
from maze.live.codes import heat_codes, is_public, no_such_room, parse_code, split_heat_code
from maze.models import PrivateRoom
from maze.rules.carving import carve
from maze.rules.flags.arena import carve_arena
from maze.workshop.flags import FLAGS


@require_safe
def play(request: HttpRequest) -> HttpResponse:
    code, wrong_code = request.GET.get("room", "").strip(), ""
    try:
        code = code and _existing_code(code)
    except Refused as refusal:
        wrong_code = translated(refusal)
    if code and not wrong_code and _plays_flags(request, code):
        return render(request, "maze/flags/play.html", _flags_context(code))
    context = {"backdrop": _backdrop(), "room": code, "wrong_code": wrong_code}
    return render(request, "maze/play.html", context)


def _plays_flags(request: HttpRequest, code: str) -> bool:
    """The rooms of a night have the same codes in both modes, so its link names the mode."""
    if split_heat_code(code):
        return request.GET.get("mode") == PrivateRoom.Mode.FLAGS
    return PrivateRoom.objects.filter(code=code, mode=PrivateRoom.Mode.FLAGS).exists()


def _flags_context(code: str) -> dict[str, object]:
    backdrop = carve_arena(5, Random()).rows
    return {"backdrop": backdrop, "room": code, "title": FLAGS.title, "goal": FLAGS.goal}


def _existing_code(typed: str) -> str:
    """Whether a heat is still running is left to the night, which takes its players back."""
    code = parse_code(typed)
    if is_public(code) or split_heat_code(code) or PrivateRoom.objects.filter(code=code).exists():
        return code
    raise no_such_room()


def _backdrop() -> list[list[int]]:
    """A maze to look at until the page has joined a room."""
    return carve(5, Random()).rows


@require_safe
@xframe_options_sameorigin
def big_screen(request: HttpRequest, stage: str) -> HttpResponse:
    run = find_run(stage)
    if run is None:
        raise Http404
    codes = heat_codes(stage, run.starters)
    return render(request, "maze/screen.html", {"codes": codes, "backdrop": _backdrop()})


@require_safe
@xframe_options_sameorigin
def flags_screen(request: HttpRequest, room: str) -> HttpResponse:
    """One game of a night, or a private room."""
    return render(request, "maze/flags/screen.html", _flags_context(_existing_code(room)))
