"""From a pasted or uploaded list, by way of a preview, to a sheet of cards.

Nothing is stored before the teacher confirms: the preview's form carries the names and ratings.
"""

from typing import Any, cast

import msgspec
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from gamehall.classes.cards import new_sheet
from gamehall.classes.first_ratings import known_ratings, rating_keepers
from gamehall.classes.importing import (
    Question,
    class_changed,
    import_pupils,
    plan_import,
    pupils_of,
    questions_about,
    without_rows,
)
from gamehall.classes.join_codes import open_class
from gamehall.classes.lists.columns import Choice, Listed, NameTable, OpenOrder, find_names
from gamehall.classes.lists.files import MAX_BYTES, read_rows
from gamehall.classes.lists.ratings import HIGHEST, LOWEST
from gamehall.classes.membership import classes_of, taught_class
from gamehall.classes.models import Classroom
from gamehall.classes.teaching import MAX_CLASS_NAME_LENGTH, classes_called
from gamehall.classes.views.cards import read_sheet, sheet_page
from gamehall.classes.views.pupils import tell_of_new_name
from gamehall.classes.views.teachers import for_teachers
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused
from gamehall.text import translated

FAMILY_FIRST = {"family": True, "given": False}


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def import_list(request: HttpRequest) -> HttpResponse:
    fields = request.POST if request.method == "POST" else request.GET
    context: dict[str, Any] = {"name": fields.get("name", ""), "pasted": fields.get("pasted", "")}
    into = context["into"] = taught_class(request, fields["class"]) if "class" in fields else None
    if request.method != "POST":
        return render(request, "classes/import.html", context)
    try:
        classroom, table = into or _class_named(request), _read_table(request)
    except Refused as refusal:
        context["problem"] = translated(refusal)
        return render(request, "classes/import.html", context, status=400)
    return _preview_or_import(request, classroom, table)


@require_POST
@for_teachers
def begin_club(request: HttpRequest) -> HttpResponse:
    """A class without a list, which pupils of other teachers join by its code."""
    try:
        classroom = _class_named(request)
        if not classroom.pk:
            import_pupils(classroom, [], new_sheet(), cast(User, request.user))
    except Refused as refusal:
        messages.error(request, translated(refusal))
        return redirect("classes:list")
    open_class(classroom)
    return redirect("classes:invite", classroom.pk)


def _preview_or_import(
    request: HttpRequest, classroom: Classroom, table: NameTable
) -> HttpResponse:
    choice = _chosen(request) or table.obvious_choice()
    family_first = FAMILY_FIRST.get(request.POST.get("first", ""))
    context = {
        "classroom": classroom,
        "class_id": classroom.pk,
        "table": table,
        "packed": msgspec.json.encode(table).decode(),
        "choice": choice,
        "family_first": family_first,
        "sheet": new_sheet(),
        "is_first_class": not Classroom.objects.exists(),
    }
    try:
        if choice is not None:
            listed = table.pupils(choice, family_first=family_first)
            questions = questions_about(classroom, listed, classes_of(request.user))
            if "confirm" in request.POST:
                return _import(request, classroom, listed, questions)
            asked = {question.listed.row for question in questions}
            plan = plan_import(classroom, without_rows(listed, asked))
            known = len(listed) - len(plan) - len(questions)
            context |= {"plan": plan, "questions": questions, "known": known}
            context |= _ratings_in(classroom, table, listed)
            context["offers"] = [each for each in questions if each.namesakes]
            context["doubts"] = [each for each in questions if not each.namesakes]
    except OpenOrder as question:
        context["order_question"] = translated(question)
    except Refused as refusal:
        context["problem"] = translated(refusal)
    return render(
        request, "classes/preview.html", context, status=400 if "problem" in context else 200
    )


def _ratings_in(classroom: Classroom, table: NameTable, listed: list[Listed]) -> dict[str, Any]:
    """What the preview says of them."""
    known, unfit = known_ratings(pupils_of(classroom), listed), table.unfit_ratings
    return {
        "has_ratings": any(row.rating for row in listed),
        "known_ratings": known,
        "gives_ratings": any(each.is_given for each in known),
        "unfit_ratings": [f"{row.full} ({unfit[row.row]})" for row in listed if row.row in unfit],
        "lowest": LOWEST,
        "highest": HIGHEST,
    }


def _import(
    request: HttpRequest, classroom: Classroom, listed: list[Listed], questions: list[Question]
) -> HttpResponse:
    """A row with namesakes has the answer `who-ROW`: a pupil's id, `new` or `nobody`."""
    answers = {each.row: request.POST.get(f"who-{each.row}") for each in listed}
    ticked = _rows(request, "row")
    left_out = _rows(request, "shown") - ticked
    left_out |= {row for row, answer in answers.items() if answer == "nobody"}
    same = {}
    for question in questions:
        row, offered = question.listed.row, {str(each.pk): each for each in question.namesakes}
        if (answer := answers[row]) in offered:
            same[question.listed] = offered[answer]
        elif answer not in (None, "new", "nobody"):
            raise class_changed()
        elif answer is None and row not in ticked and (classroom.pk or question.listed.doubt):
            left_out.add(row)
    joining, listed = list(same.values()), without_rows(listed, left_out)
    sheet, names = read_sheet(request), [pupil.player.name for pupil in joining]
    teacher = cast(User, request.user)
    gives_ratings = any(each.is_given for each in known_ratings(pupils_of(classroom), listed))
    import_pupils(classroom, listed, sheet, teacher, same)
    if gives_ratings:
        messages.success(request, _("The first ratings are saved."))
    if joining:
        said = _("Added with the accounts and cards that they have: %(names)s.")
        messages.success(request, said % {"names": ", ".join(names)})
    for pupil, name in zip(joining, names, strict=True):
        tell_of_new_name(request, pupil, name)
    if page := sheet_page(request, classroom, sheet):
        return page
    if not (joining or gives_ratings):
        messages.info(request, _("Nobody in that list is new."))
    return redirect(classroom)


def _rows(request: HttpRequest, field: str) -> set[int]:
    return {int(row[:9]) for row in request.POST.getlist(field) if row.isdecimal()}


def _class_named(request: HttpRequest) -> Classroom:
    """Unsaved, if the teacher has none of this name."""
    name = parse_name(request.POST.get("name", ""), MAX_CLASS_NAME_LENGTH)
    found = classes_called(name, cast(User, request.user))
    if len(found) > 1:
        raise Refused(
            "badList",
            "You have several classes called %(name)s. Open one, and add the pupils there.",
            name=name,
        )
    return found[0] if found else Classroom(name=name)


def _read_table(request: HttpRequest) -> NameTable:
    if packed := request.POST.get("table"):
        try:
            return msgspec.json.decode(packed, type=NameTable)
        except msgspec.DecodeError as error:
            raise Refused("badList", "The preview has been damaged. Start again.") from error
    upload = request.FILES.get("list")
    if upload and request.POST.get("pasted", "").strip():
        raise Refused("badList", "There are both a file and pasted names. Use one of the two.")
    content = upload.read(MAX_BYTES + 1) if upload else request.POST.get("pasted", "")
    table = find_names(read_rows(content))
    return (
        table if rating_keepers() else msgspec.structs.replace(table, ratings={}, unfit_ratings={})
    )


def _chosen(request: HttpRequest) -> Choice | None:
    given, family = (request.POST.get(name, "")[:3] for name in ("given", "family"))
    if not given.isdecimal():
        return None
    return Choice(int(given), int(family) if family.isdecimal() else None)
