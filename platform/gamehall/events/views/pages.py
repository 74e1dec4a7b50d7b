"""The way in by a code, an event's page, its big screen and its downloads."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import permission_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.classes.join_codes import looks_like_join_code
from gamehall.events.access import find_event, is_organiser
from gamehall.events.formats import format_of
from gamehall.events.live.state import read_state
from gamehall.events.models import Event
from gamehall.identity.players import find_player
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of, wants_page
from gamehall.web.invitations import invitation, qr_response
from gamehall.web.spreadsheets import spreadsheet_download

CODES = RateLimit("codes", per_minute=600)
DOWNLOADS = RateLimit("downloads of results", per_minute=20)


@require_safe
@never_cache
def follow_code(request: HttpRequest, code: str = "") -> HttpResponse:
    """`/join/CODE`, and `/join/?code=` from the box, which also takes a class's join code."""
    if not (code or "code" in request.GET):
        return render(request, "events/join.html")
    CODES.spend_for(request)
    code = code or request.GET["code"]
    if looks_like_join_code(code):
        return redirect(reverse("classes:enter", query={"code": code}))
    return _let_in(request, code, lambda _, event: redirect(event))


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    return _let_in(request, code, render_page)


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    return _let_in(request, code, _render_screen)


@require_safe
@never_cache
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    event = find_event(request, code, Event)
    return qr_response(invitation(request, event.join_path, event.origin).link)


@require_safe
@never_cache
def results(request: HttpRequest, code: str, extension: str) -> HttpResponse:
    DOWNLOADS.spend_for(request)
    event = find_event(request, code, Event)
    name = f"{event._meta.model_name}-{event.code}"
    return spreadsheet_download(name, extension, format_of(event).table(event))


@require_safe
@permission_required("gamehall.change_player", raise_exception=True)
def moderate(request: HttpRequest, code: str, entrant_id: int) -> HttpResponse:
    """Leads a moderator from a name in the standings to that person."""
    players = find_event(request, code, Event).entrants.exclude(player=None)
    entrant = get_object_or_404(players, pk=entrant_id)
    return redirect("admin:gamehall_player_change", entrant.player_id)


def render_page(request: HttpRequest, event: Event, refusal: Refused | None = None) -> HttpResponse:
    """`refusal` is why the reader could not join."""
    kind, player, organises = format_of(event), find_player(request), is_organiser(request, event)
    reader = {
        "player": player and player.pk,
        "isOrganiser": organises,
        "isModerator": request.user.has_perm("gamehall.change_player"),
        "isPart": event.part_of_id is not None,
    }
    context = kind.page_context(request, event, organises) | {
        "event": event,
        "rule": kind.rule,
        "is_organiser": organises,
        "join_error": refusal and translated(refusal),
        "setup": page_setup(event, for_organiser=organises) | reader,
    }
    status = status_of(refusal.code) if refusal else 200
    return render(request, kind.template, context, status=status)


def page_setup(event: Event, *, for_organiser: bool = False) -> dict[str, Any]:
    """What a page needs for `followEvent`: `Setup` in static/hall/events/state.js."""
    state = read_state(event, for_organiser=for_organiser)
    return {"code": event.code, "url": event.get_absolute_url(), "state": state}


def _render_screen(request: HttpRequest, event: Event) -> HttpResponse:
    context = {"event": event, "rule": format_of(event).rule, "setup": page_setup(event)}
    return render(request, "events/screen.html", context)


def _let_in(
    request: HttpRequest, code: str, respond: Callable[[HttpRequest, Event], HttpResponse]
) -> HttpResponse:
    try:
        event = find_event(request, code, Event)
    except Refused as refusal:
        return _not_let_in(request, code, refusal)
    return respond(request, event)


def _not_let_in(request: HttpRequest, code: str, refusal: Refused) -> HttpResponse:
    """A person gets the login, or the box with what is wrong. A program gets the refusal."""
    if refusal.code == "forbidden" and not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    if not wants_page(request):
        raise refusal
    context = {"code": code, "code_error": translated(refusal)}
    return render(request, "events/join.html", context, status=status_of(refusal.code))
