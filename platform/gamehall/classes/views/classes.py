"""A teacher's classes, and one class with its table."""

from collections.abc import Iterator

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.classes.cards import new_sheet
from gamehall.classes.deletion import delete_class
from gamehall.classes.enrolment import pupils_also_elsewhere
from gamehall.classes.importing import pupils_of
from gamehall.classes.membership import (
    classes_of,
    in_care_of,
    roster_of,
    running_for,
    teachers_of,
    told_apart,
)
from gamehall.classes.models import Classroom
from gamehall.classes.overview import read_overview
from gamehall.classes.views.teachers import for_teachers
from gamehall.games import features
from gamehall.personal_data.export import export_pupils
from gamehall.web.downloads import streamed_download, to_json
from gamehall.web.invitations import invitation
from gamehall.web.spreadsheets import spreadsheet_download


@require_safe
@for_teachers
def class_list(request: HttpRequest) -> HttpResponse:
    classes = classes_of(request.user).annotate(size=Count("pupils")).order_by("name", "pk")
    context = {"classes": told_apart(classes), "hall_has_classes": Classroom.objects.exists()}
    return render(request, "classes/list.html", context)


@require_safe
@for_teachers
def class_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils, address = pupils_of(classroom), invitation(request)
    in_care = in_care_of(request.user, pupils)
    printed = {pupil.card_origin for pupil in in_care} - {""}
    roster = roster_of(classroom, pupils)
    context = {
        "classroom": classroom,
        "address": address,
        "old_origins": sorted(filter(address.has_moved_from, printed)),
        "overview": read_overview(roster, pupils),
        "has_shared": bool(roster.shared),
        "in_care": in_care,
        "teachers": teachers_of(classroom),
        "actions": [link for each in features() for link in each.class_actions(classroom.pk)],
        "events": running_for(classroom.pk),
        "sheet": new_sheet(),
    }
    return render(request, "classes/class.html", context)


@require_safe
@for_teachers
def table(request: HttpRequest, classroom: Classroom, extension: str) -> HttpResponse:
    pupils = pupils_of(classroom)
    rows = read_overview(roster_of(classroom, pupils), pupils).for_spreadsheet()
    return spreadsheet_download(classroom.name, extension, rows)


@require_safe
@for_teachers
def download(request: HttpRequest, classroom: Classroom) -> HttpResponseBase:
    return streamed_download(f"{classroom.name}.json", "application/json", _as_json(classroom))


def _as_json(classroom: Classroom) -> Iterator[str]:
    yield f'{{"format": 1, "class": {to_json(classroom.name)}, "pupils": ['
    pupils = pupils_of(classroom)
    exports = export_pupils(roster_of(classroom, pupils), [each.player for each in pupils])
    for index, pupil in enumerate(exports):
        yield f"{',' if index else ''}\n{to_json(pupil)}"
    yield "\n]}\n"


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The question is asked again if a pupil whom it promised to keep would now be deleted."""
    players, elsewhere = (
        list(classroom.players().order_by("name")),
        pupils_also_elsewhere(classroom),
    )
    going = [player for player in players if player.pk not in elsewhere]
    is_outdated = any(str(player.pk) in request.POST.getlist("staying") for player in going)
    if request.method != "POST" or is_outdated:
        context = {
            "classroom": classroom,
            "going": going,
            "staying": [player for player in players if player.pk in elsewhere],
            "colleagues": classroom.teachers.exclude(username=request.user.get_username()),
            "is_outdated": is_outdated,
        }
        return render(request, "classes/delete.html", context, status=409 if is_outdated else 200)
    if delete_class(classroom):
        message = _("%(name)s has been deleted.")
    else:
        message = _("%(name)s is shut. The last of its data will be deleted within a few minutes.")
    messages.success(request, message % {"name": classroom.name})
    return redirect("classes:list")
