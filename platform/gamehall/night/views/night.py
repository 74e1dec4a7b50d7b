"""The pages of one night, for everyone who knows its code."""

from asgiref.sync import async_to_sync
from django.contrib.auth.decorators import permission_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from gamehall.identity.players import allowed_player, enrol_player, find_player
from gamehall.limits import RateLimit
from gamehall.night.access import is_host, may_export, open_night
from gamehall.night.bulletins.exports import results_table
from gamehall.night.changes import entrants
from gamehall.night.changes.entrants import Joiner
from gamehall.night.models import Night
from gamehall.night.runs import as_run, find_night, kind_of
from gamehall.night.views.plan import wants_page, wrong_code
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of
from gamehall.web.invitations import invitation, qr_response
from gamehall.web.spreadsheets import spreadsheet_download

JOINS = RateLimit("joins of game nights", per_minute=600)


@require_safe
@never_cache
def night_page(request: HttpRequest, code: str) -> HttpResponse:
    try:
        night = find_night(code)
    except Refused as refusal:
        return wrong_code(request, code, refusal)
    if night.classroom_id and not request.user.is_authenticated:
        return redirect_to_login(night.get_absolute_url())
    return _page(request, open_night(request, code))


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "hall/night/screen.html", {"night": open_night(request, code)})


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    night, in_browser = open_night(request, code), wants_page(request)
    try:
        # A new visitor is known only by an address, which a classmate's loop may share.
        JOINS.spend_for(request, on="page" if in_browser else "")
        known = find_player(request)
        if known is None:
            # So that a refusal leaves no guest behind.
            entrants.refuse_if_closed(night, None, is_script=not in_browser)
        player = enrol_player(request, request.POST.get("name", ""))
        newcomer = Joiner.NEW_IN_BROWSER if in_browser else Joiner.NEW_BY_SCRIPT
        entrants.join(night, player, Joiner.KNOWN if known and not known.is_newcomer else newcomer)
    except Refused as refusal:
        if not in_browser:
            raise
        return _page(request, night, status_of(refusal.code), join_error=translated(refusal))
    return redirect(night)


@require_POST
def here(request: HttpRequest, code: str) -> HttpResponse:
    """A new guest's page has loaded."""
    if player := find_player(request):
        entrants.confirm_entrant(open_night(request, code), player)
    return HttpResponse(status=204)


@require_safe
@never_cache
def play(request: HttpRequest, code: str) -> HttpResponse:
    """Leads a player into this night's running stage, and anyone else to the night's page."""
    night, player = open_night(request, code), allowed_player(request)
    stage = night.running_stage()
    if player and stage and (kind := kind_of(stage)):
        run = as_run(stage)
        if player.pk in run.players:
            entrants.confirm_entrant(night, player)
            return redirect(async_to_sync(kind.entrance)(run, player.pk))
    return redirect(night)


@require_safe
@never_cache
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    night = open_night(request, code)
    return qr_response(invitation(request, night.get_absolute_url(), night.origin).link)


@require_safe
@never_cache
def results(request: HttpRequest, code: str, extension: str) -> HttpResponse:
    night = find_night(code)
    if not may_export(request, night):
        raise Refused("forbidden", "Only this night's host and players can download its results.")
    return spreadsheet_download(f"night-{night.code}", extension, results_table(night))


@require_safe
@permission_required("gamehall.change_player", raise_exception=True)
def moderate(request: HttpRequest, code: str, entrant_id: int) -> HttpResponse:
    """Leads a moderator from a name in the standings to that person."""
    entrant = get_object_or_404(find_night(code).entrants.exclude(player=None), pk=entrant_id)
    return redirect("admin:gamehall_player_change", entrant.player_id)


def _page(
    request: HttpRequest, night: Night, status: int = 200, join_error: str = ""
) -> HttpResponse:
    player = find_player(request)
    kinds = filter(None, map(kind_of, night.stages.all()))
    context = {
        "night": night,
        "entrant": night.entrants.filter(player=player).first() if player else None,
        "is_host": is_host(request, night),
        "may_export": may_export(request, night),
        "join_error": join_error,
        "assets": [path for kind in kinds for path in kind.assets],
    }
    return render(request, "hall/night/night.html", context, status=status)
