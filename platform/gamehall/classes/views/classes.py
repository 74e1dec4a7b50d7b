"""A teacher's classes, and one class with its table."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.classes.cards import new_sheet
from gamehall.classes.importing import pupils_of
from gamehall.classes.keeping_order import delete_class
from gamehall.classes.membership import classes_of, running_for
from gamehall.classes.models import Classroom
from gamehall.classes.overview import read_overview
from gamehall.classes.views.teachers import for_teachers
from gamehall.games import features
from gamehall.personal_data.export import export_player
from gamehall.web.spreadsheets import json_download, spreadsheet_download


@require_safe
@for_teachers
def class_list(request: HttpRequest) -> HttpResponse:
    classes = classes_of(request.user).annotate(size=Count("pupils")).order_by("name")
    return render(request, "classes/list.html", {"classes": classes})


@require_safe
@for_teachers
def class_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {
        "classroom": classroom,
        "overview": read_overview(pupils_of(classroom)),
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
def download(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = [export_player(pupil.player) for pupil in pupils_of(classroom)]
    return json_download(
        f"{classroom.name}.json", {"format": 1, "class": classroom.name, "pupils": pupils}
    )


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/delete.html", {"classroom": classroom})
    delete_class(classroom)
    messages.success(request, _("%(name)s has been deleted.") % {"name": classroom.name})
    return redirect("classes:list")
