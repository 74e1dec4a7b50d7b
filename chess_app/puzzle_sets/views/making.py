"""A coach lists, makes and changes puzzle sets."""

import secrets
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from chess_app.puzzle_sets import changes
from chess_app.puzzle_sets.forms import (
    LibraryForm,
    PositionForm,
    PuzzleForm,
    RenameForm,
    SourceForm,
    StudyForm,
)
from chess_app.puzzle_sets.models import MAX_TITLE_LENGTH, PuzzleSet, SetEffort
from chess_app.puzzle_sets.tasks import keys_given_to
from chess_app.puzzle_sets.views.access import is_own, own_set, taught_set
from gamehall.assignments.tasks import classes_given
from gamehall.classes.membership import classes_around, classes_of
from gamehall.classes.views.teachers import for_teachers
from gamehall.identity.players import enrol_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import cleaned, unknown_action

CHANGES = RateLimit("changes of puzzle sets", per_minute=120)
FORMS: dict[str, type[SourceForm]] = {"library": LibraryForm, "study": StudyForm}

_page_with_a_form = require_http_methods(["GET", "HEAD", "POST"])


@_page_with_a_form
@for_teachers
def new(request: HttpRequest) -> HttpResponse:
    forms = _source_forms(request)
    if url := _take_posted(request, forms, None):
        return redirect(url)
    given = keys_given_to(classes_of(request.user).values_list("pk", flat=True))
    sets = PuzzleSet.objects.filter(Q(owner__user=request.user.pk) | Q(key__in=given))
    sized = sets.annotate(size=Count("puzzles", filter=Q(puzzles__is_removed=False)))
    context = _context(request) | forms | {"sets": sized.order_by("-pk")}
    return render(request, "chess_app/puzzle_sets/new.html", context)


@_page_with_a_form
@for_teachers
def set_page(request: HttpRequest, key: str) -> HttpResponse:
    puzzle_set = own_set(request, key) if request.method == "POST" else taught_set(request, key)
    may_edit = is_own(request, puzzle_set)
    forms = _source_forms(request) if may_edit else {}
    if url := _take_posted(request, forms, puzzle_set):
        return redirect(url)
    puzzles = list(puzzle_set.puzzles.all())
    classes = _class_rows(request, puzzle_set, may_edit=may_edit)
    context = {
        "puzzle_set": puzzle_set,
        "may_edit": may_edit,
        "puzzles": [each for each in puzzles if not each.is_removed],
        "removed": [each for each in puzzles if each.is_removed],
        "classes": classes,
        "is_given": any(row["is_given"] for row in classes),
    }
    return render(request, "chess_app/puzzle_sets/set.html", _context(request) | forms | context)


@_page_with_a_form
@for_teachers
def position(request: HttpRequest, key: str = "") -> HttpResponse:
    """The analysis board, whose script posts its main line."""
    puzzle_set = own_set(request, key) if key else None
    if request.method == "POST":
        form = PositionForm(request.user.pk, request.POST)
        cleaned(form)
        return JsonResponse({"url": _take(request, form, puzzle_set)})
    context = _context(request) | {"puzzle_set": puzzle_set}
    return render(request, "chess_app/puzzle_sets/position.html", context)


@require_POST
@for_teachers
def organise(request: HttpRequest, key: str) -> HttpResponse:
    CHANGES.spend_for(request)
    puzzle_set, coach = own_set(request, key), enrol_player(request)
    try:
        match request.POST.get("action"):
            case "rename":
                changes.rename(coach, puzzle_set, _new_title(request))
            case "take-out":
                changes.take_out(coach, puzzle_set, cleaned(PuzzleForm(request.POST))["puzzle"])
                messages.success(request, _("The puzzle is taken out. You can put it back below."))
            case "put-back":
                changes.put_back(coach, puzzle_set, cleaned(PuzzleForm(request.POST))["puzzle"])
            case "delete":
                changes.delete(coach, puzzle_set)
                messages.success(request, _("%(name)s has been deleted.") % {"name": puzzle_set})
                return redirect("chess:puzzle_sets:new")
            case _:
                raise unknown_action()
    except Refused as refusal:
        if refusal.code not in {"lastPuzzle", "fullSet", "badTitle"}:
            raise
        messages.error(request, translated(refusal))
    return redirect(puzzle_set.get_absolute_url() + _class_query(request))


def _new_title(request: HttpRequest) -> str:
    form = RenameForm(request.POST)
    if not form.is_valid():
        raise Refused("badTitle", "A title has 1 to %(most)s characters.", most=MAX_TITLE_LENGTH)
    return str(form.cleaned_data["title"])


def _source_forms(request: HttpRequest) -> dict[str, SourceForm]:
    posted = request.POST.get("source")
    if request.method == "POST" and posted not in FORMS:
        raise unknown_action()
    initial = {"study": request.GET.get("study")}
    return {
        name: form(request.user.pk, request.POST if name == posted else None, initial=initial)
        for name, form in FORMS.items()
    }


def _take_posted(
    request: HttpRequest, forms: dict[str, SourceForm], puzzle_set: PuzzleSet | None
) -> str | None:
    """The address to go on to. Without one, the form that was posted says what is wrong."""
    for form in forms.values():
        if form.is_valid():
            try:
                return _take(request, form, puzzle_set)
            except Refused as refusal:
                form.add_error(None, translated(refusal))
    return None


def _take(request: HttpRequest, form: SourceForm, puzzle_set: PuzzleSet | None) -> str:
    CHANGES.spend_for(request)
    coach, batch = enrol_player(request), form.batch(puzzle_set)
    if puzzle_set:
        changes.add(coach, puzzle_set, form.token, batch)
    else:
        puzzle_set = changes.create(coach, form.token, form.cleaned_data["title"], batch)
    for remark in dict.fromkeys(batch.remarks):
        messages.warning(request, remark)
    return puzzle_set.get_absolute_url() + _class_query(request)


def _class_rows(
    request: HttpRequest, puzzle_set: PuzzleSet, *, may_edit: bool
) -> list[dict[str, Any]]:
    """The reader's classes, and first the one from whose page they came."""
    given = classes_given(puzzle_set.task_id)
    efforts = SetEffort.objects.filter(puzzle__puzzle_set=puzzle_set)
    tried = set(efforts.values_list("player__pupil__classes", flat=True).distinct())
    wanted = request.GET.get("class")
    taught = classes_of(request.user)
    labelled = [each for each in classes_around(request) if each in taught]
    return [
        {"classroom": each, "is_given": each.pk in given, "has_results": each.pk in given | tried}
        for each in sorted(labelled, key=lambda each: str(each.pk) != wanted)
        if may_edit or each.pk in given
    ]


def _class_query(request: HttpRequest) -> str:
    wanted = request.GET.get("class")
    return f"?{urlencode({'class': wanted})}" if wanted else ""


def _context(request: HttpRequest) -> dict[str, Any]:
    return {"nonce": secrets.token_hex(8), "query": _class_query(request)}
