"""One pupil, for their teacher."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.classes.cards import new_sheet
from gamehall.classes.enrolment import add_pupil, move_pupil, release, take_out
from gamehall.classes.keeping_order import rename_pupil, set_suspended
from gamehall.classes.membership import (
    classes_of,
    in_care_of,
    roster_of,
    shared_pupils,
    taught_class,
    teachers_of,
    told_apart,
)
from gamehall.classes.models import Classroom, Pupil
from gamehall.classes.overview import as_cell, read_overview
from gamehall.classes.views.teachers import for_teachers
from gamehall.games import features, games
from gamehall.personal_data.deletion import delete_player
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web.spreadsheets import spreadsheet_download


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def pupil_page(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    if request.method == "POST":
        try:
            return redirect(_carry_out(request, classroom, pupil))
        except Refused as refusal:
            messages.error(request, translated(refusal))
            return redirect(pupil.url_in(classroom))
    roster = roster_of(classroom, [pupil])
    overview = read_overview(roster, [pupil])
    classes, own = list(pupil.classes.all()), told_apart(classes_of(request.user))
    context = {
        "classroom": classroom,
        "pupil": pupil,
        "last_seen": overview.rows[0].last_seen,
        "figures": zip(overview.titles, overview.rows[0].cells, strict=True),
        "links": [
            link
            for feature in features()
            for link in feature.pupil_links_in_class(classroom.pk, pupil.player)
        ],
        "roster": roster,
        "is_shared": pupil.pk in roster.shared,
        "carers": teachers_of(pupil.home) if pupil.home and pupil.home not in own else None,
        "is_elsewhere": len(classes) > 1,
        "also_in": [each for each in own if each in classes and each != classroom],
        "other_classes": [each for each in own if each not in classes],
        "sheet": new_sheet(),
    }
    return render(request, "classes/pupil.html", context)


def _carry_out(request: HttpRequest, classroom: Classroom, pupil: Pupil) -> str:
    """Returns the page to show next."""
    name = {"name": pupil.player.name}
    action = request.POST.get("action")
    if action in ("rename", "suspend", "readmit") and not in_care_of(request.user, [pupil]):
        raise Refused("forbidden", "Another teacher looks after this pupil’s account.")
    match action:
        case "rename":
            rename_pupil(pupil, request.POST.get("name", ""))
        case "suspend" | "readmit":
            set_suspended(pupil, action == "suspend")
        case "move":
            into = taught_class(request, request.POST.get("class", ""))
            move_pupil(pupil, classroom, into)
            messages.success(request, _("%(name)s has been moved.") % name)
            tell_of_new_name(request, pupil, name["name"])
            return pupil.url_in(into)
        case "add":
            into = taught_class(request, request.POST.get("class", ""))
            add_pupil(pupil, into)
            said = _("%(name)s is in %(classroom)s too now.")
            messages.success(request, said % (name | {"classroom": into.name}))
            tell_of_new_name(request, pupil, name["name"])
        case "remove" if going := release(classroom, [pupil.pk]):
            delete_player(going[0])
            messages.success(request, _("%(name)s has been deleted.") % name)
            return classroom.get_absolute_url()
        case "remove" | "take_out":
            take_out(pupil, classroom)
            messages.success(
                request, _("%(name)s has left the class, and keeps their account.") % name
            )
            return classroom.get_absolute_url()
    return pupil.url_in(classroom)


def tell_of_new_name(request: HttpRequest, pupil: Pupil, before: str) -> None:
    """After `add_pupil`, which may have told them from a classmate."""
    if pupil.player.name != before:
        said = _("The class already has a pupil called %(old)s, so the new one is %(new)s now.")
        messages.info(request, said % {"old": before, "new": pupil.player.name})


@require_safe
@for_teachers
def results(
    request: HttpRequest, classroom: Classroom, pupil_id: int, extension: str
) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    if pupil.pk in shared_pupils(classroom):
        raise Refused(
            "forbidden",
            "This pupil is or was in another teacher’s class too, so their results are not shown.",
        )
    titles = {game.label: str(game.title) for game in games()}
    heads = [_("Name"), _("Username"), _("Date"), _("Game"), _("Score"), _("Result")]
    who = [pupil.player.name, pupil.username]
    rows = (
        [*who, as_cell(run.created), titles.get(run.game, run.game), run.score, run.shown_summary]
        for run in pupil.player.result_set.order_by("created")
    )
    return spreadsheet_download(pupil.username, extension, [heads, *rows])
