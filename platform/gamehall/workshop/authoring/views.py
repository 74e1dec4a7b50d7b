"""A teacher's list of lessons, the page on which one is written, and what that page sends."""

from collections.abc import Callable
from functools import wraps
from secrets import token_hex
from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.classes.membership import classes_of
from gamehall.classes.views.teachers import for_teachers
from gamehall.identity.players import enrol_player, find_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web.downloads import json_download
from gamehall.workshop.authoring import beginnings, changes, files
from gamehall.workshop.authoring.access import (
    content_for,
    lessons_of_teacher,
    written_by,
)
from gamehall.workshop.authoring.forms import LessonForm
from gamehall.workshop.authoring.rules import game_for_lessons, games_for_lessons
from gamehall.workshop.checks import describe_check
from gamehall.workshop.code_pages import shows_code
from gamehall.workshop.lesson_content import LessonContent, stored_content
from gamehall.workshop.models import Draft, OwnLesson
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import WorkshopGame, no_such_lesson
from gamehall.workshop.sources import MAX_DRAFT_BYTES, MAX_SOURCE_BYTES

NEW_LESSONS = RateLimit("new lessons", per_minute=30)
CHANGES = RateLimit("changes of lessons", per_minute=240)

View = Callable[..., HttpResponseBase]


def _order(view: View) -> View:
    """For a teacher's script, which would take the login page for an answer."""
    guarded = for_teachers(view)

    @wraps(view)
    def logged_in(request: HttpRequest, **route: Any) -> HttpResponseBase:
        CHANGES.spend_for(request)
        if not request.user.is_authenticated:
            raise Refused(
                "unauthorized", "You are logged out. Log in on another tab, then reload this one."
            )
        return guarded(request, **route)

    return require_POST(logged_in)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def lesson_list(request: HttpRequest) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        try:
            NEW_LESSONS.spend_for(request)
            return redirect(_create(request, _beginning(request)))
        except Refused as refused:
            refusal = translated(refused)
    games = {game.label: game for game in games_for_lessons()}
    rows = lessons_of_teacher(request.user).filter(game__in=games).defer("written", "released")
    own_ids = set(written_by(request.user).values_list("pk", flat=True))
    lessons: list[dict[str, Any]] = [
        {"row": row, "game": games[row.game], "state": _state_of(row)}
        for row in rows.order_by("-changed")
    ]
    context = {
        "own": [each for each in lessons if each["row"].pk in own_ids],
        "shared": [each for each in lessons if each["row"].pk not in own_ids],
        "games": games.values(),
        "copyable": beginnings.copyable_lessons(),
        "token": token_hex(8),
        "refusal": refusal,
    }
    return render(request, "workshop/authoring/list.html", context)


@require_safe
@for_teachers
@shows_code
def writing_page(request: HttpRequest, lesson_id: str) -> HttpResponse:
    row, game = _own(request, lesson_id)
    form = _form(request, game)
    form.show(stored_content(row.written))
    tried = Draft.objects.filter(player=row.author_id, game=row.game, lesson=row.pk).first()
    writing = {
        "saved": _describe(game, row),
        "tried": tried and tried.source,
        "inPercent": [each.id for each in game.simulator.figures if each.is_yes_or_no],
        "reference": [path for path, _meaning in game.simulator.reference],
        "maxBytes": {"bot": MAX_SOURCE_BYTES, "text": MAX_DRAFT_BYTES},
    }
    context = {
        "row": row,
        "game": game,
        "form": form,
        "token": token_hex(8),
        "classes": classes_of(request.user),
        "runtime": describe_runtime(game),
        "writing": writing,
    }
    return render(request, "workshop/authoring/lesson.html", context)


@_order
def save(request: HttpRequest, lesson_id: str) -> JsonResponse:
    _row, game = _own(request, lesson_id)
    form = _form(request, game, request.POST)
    if not form.is_valid():
        return JsonResponse({"errors": form.errors})
    row = changes.save(enrol_player(request), lesson_id, form.content, request.POST.get("seen", ""))
    return JsonResponse(_describe(game, row))


@_order
def save_as_new(request: HttpRequest, label: str) -> JsonResponse:
    """For what was typed on the page of a lesson that has been changed or deleted meanwhile."""
    NEW_LESSONS.spend_for(request)
    form = _form(request, game_for_lessons(label), request.POST)
    if not form.is_valid():
        return JsonResponse({"errors": form.errors})
    return JsonResponse({"url": _create(request, _copy_of(form.content)).get_absolute_url()})


@_order
def release(request: HttpRequest, lesson_id: str) -> JsonResponse:
    _row, game = _own(request, lesson_id)
    row = changes.release(enrol_player(request), lesson_id, request.POST.get("checked", ""))
    return JsonResponse(_describe(game, row))


@require_POST
@for_teachers
def delete(request: HttpRequest, lesson_id: str) -> HttpResponse:
    CHANGES.spend_for(request)
    changes.delete(enrol_player(request), lesson_id)
    messages.success(request, _("The lesson is deleted."))
    return redirect("workshop:own-lessons")


@require_safe
@for_teachers
def download(request: HttpRequest, lesson_id: str) -> HttpResponse:
    content = content_for(request.user, lesson_id)
    return json_download(files.file_name(content), msgspec.to_builtins(content))


def _beginning(request: HttpRequest) -> LessonContent:
    if upload := request.FILES.get("file"):
        return files.read_file(upload.read(files.MAX_FILE_BYTES + 1))
    if "own" in request.POST:
        return _copy_of(content_for(request.user, request.POST["own"]))
    for game in games_for_lessons():
        if request.POST.get("game") == game.label:
            return beginnings.fresh_content(game)
    for game, lesson in beginnings.copyable_lessons():
        if request.POST.get("shipped") == f"{game.label}:{lesson.id}":
            return beginnings.copied_content(game, lesson)
    raise no_such_lesson()


def _copy_of(content: LessonContent) -> LessonContent:
    return msgspec.structs.replace(content, title=beginnings.title_of_copy(content.title))


def _create(request: HttpRequest, content: LessonContent) -> OwnLesson:
    return changes.create(enrol_player(request), content, request.POST.get("token", ""))


def _own(request: HttpRequest, lesson_id: str) -> tuple[OwnLesson, WorkshopGame]:
    if row := written_by(request.user).filter(pk=lesson_id).first():
        return row, game_for_lessons(row.game)
    raise no_such_lesson()


def _form(request: HttpRequest, game: WorkshopGame, data: Any = None) -> LessonForm:
    return LessonForm(game, game.maps_for(find_player(request)), data)


def _describe(game: WorkshopGame, row: OwnLesson) -> dict[str, Any]:
    """`Saved` in static/workshop/authoring/data.d.ts."""
    content = stored_content(row.written)
    return {
        "digest": row.digest,
        "isChecked": row.is_checked,
        "state": _state_of(row),
        "check": describe_check(game, game.own_lesson(row, row.written)),
        "starter": content.starter,
        "solution": content.solution,
    }


def _state_of(row: OwnLesson) -> str:
    if row.is_checked:
        return _("Checked, and ready to be set.")
    if row.released_digest:
        return _("Changed since its check. Pupils get the last checked version.")
    return _("Not checked yet.")
