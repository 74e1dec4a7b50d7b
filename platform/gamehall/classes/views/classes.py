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
from gamehall.classes.importing import pupils_of
from gamehall.classes.membership import classes_of, running_for
from gamehall.classes.models import Classroom
from gamehall.classes.overview import read_overview
from gamehall.classes.views.teachers import for_teachers
from gamehall.games import features
from gamehall.personal_data.export import export_players
from gamehall.web.downloads import streamed_download, to_json
from gamehall.web.invitations import invitation
from gamehall.web.spreadsheets import spreadsheet_download


@require_safe
@for_teachers
def class_list(request: HttpRequest) -> HttpResponse:
    classes = classes_of(request.user).annotate(size=Count("pupils")).order_by("name")
    return render(request, "classes/list.html", {"classes": classes})


@require_safe
@for_teachers
def class_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils, address = pupils_of(classroom), invitation(request)
    printed = {pupil.card_origin for pupil in pupils} - {""}
    context = {
        "classroom": classroom,
        "address": address,
        "old_origins": sorted(filter(address.has_moved_from, printed)),
        "overview": read_overview(pupils),
        "actions": [link for each in features() for link in each.class_actions(classroom.pk)],
        "events": running_for(classroom.pk),
        "sheet": new_sheet(),
    }
    return render(request, "classes/class.html", context)


@require_safe
@for_teachers
def table(request: HttpRequest, classroom: Classroom, extension: str) -> HttpResponse:
    rows = read_overview(pupils_of(classroom)).for_spreadsheet()
    return spreadsheet_download(classroom.name, extension, rows)


@require_safe
@for_teachers
def download(request: HttpRequest, classroom: Classroom) -> HttpResponseBase:
    return streamed_download(f"{classroom.name}.json", "application/json", _as_json(classroom))


def _as_json(classroom: Classroom) -> Iterator[str]:
    yield f'{{"format": 1, "class": {to_json(classroom.name)}, "pupils": ['
    for index, pupil in enumerate(export_players([each.player for each in pupils_of(classroom)])):
        yield f"{',' if index else ''}\n{to_json(pupil)}"
    yield "\n]}\n"


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/delete.html", {"classroom": classroom})
    if delete_class(classroom):
        message = _("%(name)s has been deleted.")
    else:
        message = _("%(name)s is shut. The last of its data will be deleted within a few minutes.")
    messages.success(request, message % {"name": classroom.name})
    return redirect("classes:list")
