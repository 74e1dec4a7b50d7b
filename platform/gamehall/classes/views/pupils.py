"""One pupil, for their teacher."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.classes.cards import new_sheet
from gamehall.classes.enrolment import move_pupil, release
from gamehall.classes.keeping_order import rename_pupil, set_suspended
from gamehall.classes.membership import classes_of, taught_class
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
    overview = read_overview([pupil])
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
        "other_classes": classes_of(request.user).exclude(pk=classroom.pk),
        "sheet": new_sheet(),
    }
    return render(request, "classes/pupil.html", context)


def _carry_out(request: HttpRequest, classroom: Classroom, pupil: Pupil) -> str:
    """Returns the page to show next."""
    name = {"name": pupil.player.name}
    match request.POST.get("action"):
        case "rename":
            rename_pupil(pupil, request.POST.get("name", ""))
        case "suspend" | "readmit" as action:
            set_suspended(pupil, action == "suspend")
        case "move":
            into = taught_class(request, request.POST.get("class", ""))
            move_pupil(pupil, classroom, into)
            messages.success(request, _("%(name)s has been moved.") % name)
            return pupil.url_in(into)
        case "remove":
            for player in release(classroom, [pupil.pk]):
                delete_player(player)
            messages.success(request, _("%(name)s has been deleted.") % name)
            return classroom.get_absolute_url()
    return pupil.url_in(classroom)


@require_safe
@for_teachers
def results(
    request: HttpRequest, classroom: Classroom, pupil_id: int, extension: str
) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    titles = {game.label: str(game.title) for game in games()}
    heads = [_("Name"), _("Username"), _("Date"), _("Game"), _("Score"), _("Result")]
    who = [pupil.player.name, pupil.username]
    rows = (
        [*who, as_cell(run.created), titles.get(run.game, run.game), run.score, run.shown_summary]
        for run in pupil.player.result_set.order_by("created")
    )
    return spreadsheet_download(pupil.username, extension, [heads, *rows])
