"""From a pasted or uploaded list, by way of a preview, to a sheet of cards.

Nothing is stored before the teacher confirms: the preview's form carries the columns of names.
"""

from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from gamehall.classes.cards import new_sheet
from gamehall.classes.importing import import_pupils, plan_import, questions_about, without_rows
from gamehall.classes.lists.columns import Choice, NameTable, OpenOrder, find_names
from gamehall.classes.lists.files import MAX_BYTES, read_rows
from gamehall.classes.membership import classes_of
from gamehall.classes.models import Classroom
from gamehall.classes.views.cards import read_sheet, sheet_page
from gamehall.classes.views.teachers import for_teachers
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused
from gamehall.text import translated

MAX_CLASS_NAME_LENGTH = 40
FAMILY_FIRST = {"family": True, "given": False}


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def import_list(request: HttpRequest) -> HttpResponse:
    fields = request.POST if request.method == "POST" else request.GET
    context: dict[str, Any] = {"name": fields.get("name", ""), "pasted": fields.get("pasted", "")}
    if request.method != "POST":
        return render(request, "classes/import.html", context)
    try:
        classroom, table = _class_named(request), _read_table(request)
    except Refused as refusal:
        context["problem"] = translated(refusal)
        return render(request, "classes/import.html", context, status=400)
    return _preview_or_import(request, classroom, table)


def _preview_or_import(
    request: HttpRequest, classroom: Classroom, table: NameTable
) -> HttpResponse:
    choice = _chosen(request) or table.obvious_choice()
    family_first = FAMILY_FIRST.get(request.POST.get("first", ""))
    context = {
        "classroom": classroom,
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
            asked = {question.listed.row for question in questions}
            if "confirm" in request.POST:
                left_out = (asked | _rows(request, "shown")) - _rows(request, "row")
                sheet = read_sheet(request)
                import_pupils(classroom, without_rows(listed, left_out), sheet, request.user)
                return sheet_page(request, classroom, sheet) or _nobody_new(request, classroom)
            plan = plan_import(classroom, without_rows(listed, asked))
            known = len(listed) - len(plan) - len(questions)
            context |= {"plan": plan, "questions": questions, "known": known}
    except OpenOrder as question:
        context["order_question"] = translated(question)
    except Refused as refusal:
        context["problem"] = translated(refusal)
    return render(
        request, "classes/preview.html", context, status=400 if "problem" in context else 200
    )


def _rows(request: HttpRequest, field: str) -> set[int]:
    return {int(row[:9]) for row in request.POST.getlist(field) if row.isdecimal()}


def _nobody_new(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    messages.info(request, _("Nobody in that list is new."))
    return redirect(classroom)


def _class_named(request: HttpRequest) -> Classroom:
    """Unsaved, if the teacher has none of this name."""
    name = parse_name(request.POST.get("name", ""), MAX_CLASS_NAME_LENGTH)
    for classroom in classes_of(request.user):
        if classroom.name.casefold() == name.casefold():
            return classroom
    return Classroom(name=name)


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
    return find_names(read_rows(content))


def _chosen(request: HttpRequest) -> Choice | None:
    given, family = (request.POST.get(name, "")[:3] for name in ("given", "family"))
    if not given.isdecimal():
        return None
    return Choice(int(given), int(family) if family.isdecimal() else None)
