"""The list with the form for a new tournament, a tournament's page, and its big screen."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from chess_app.tournaments.forms import TournamentForm
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.night import tournament_of_stage
from chess_app.tournaments.reports.bulletin import write_bulletin, write_round
from chess_app.tournaments.reports.wall import live_boards
from chess_app.tournaments.running.lifetime import MAX_SWISS_ROUNDS, create_tournament
from chess_app.tournaments.state import State
from chess_app.tournaments.views.access import find_tournament, may_organise
from gamehall.classes.membership import classes_around, taught_class
from gamehall.identity.players import enrol_player, find_player
from gamehall.limits import RateLimit, caller_of
from gamehall.refusal import Refused
from gamehall.text import translated

NEW_TOURNAMENTS = RateLimit("new tournaments", per_minute=10)
CODES = RateLimit("codes of tournaments", per_minute=600)
MOST_LISTED = 30


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """`?code=` leads to a tournament, and `?class=` makes the new one a class's."""
    classroom = taught_class(request, request.GET["class"]) if "class" in request.GET else None
    form = TournamentForm(
        request.POST if request.method == "POST" else None, initial={"title": _("Club evening")}
    )
    code_error = ""
    try:
        if "code" in request.GET:
            CODES.spend_for(request)
            return redirect(find_tournament(request, request.GET["code"]))
        if form.is_valid():
            NEW_TOURNAMENTS.spend_for(request)
            organiser = enrol_player(request, request.POST.get("name", ""))
            caller, columns = caller_of(request), form.columns()
            return redirect(create_tournament(organiser, caller, classroom=classroom, **columns))
    except Refused as refusal:
        if form.is_bound:
            form.add_error(None, translated(refusal))
        else:
            code_error = translated(refusal)
    context = {
        "form": form,
        "classroom": classroom,
        "code_error": code_error,
        "tournaments": _tournaments_around(request),
    }
    status = 400 if form.errors or code_error else 200
    return render(request, "chess_app/tournaments/index.html", context, status=status)


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    tournament, player = find_tournament(request, code), find_player(request)
    entry = tournament.entries.filter(player=player).first() if player else None
    is_organiser = may_organise(request, player, tournament)
    context = {
        "tournament": tournament,
        "is_organiser": is_organiser,
        "setup": _setup(tournament) | {"entry": entry and entry.pk, "isOrganiser": is_organiser},
    }
    return render(request, "chess_app/tournaments/page.html", context)


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    tournament = find_tournament(request, code)
    context = {"tournament": tournament, "setup": _setup(tournament)}
    return render(request, "chess_app/tournaments/screen.html", context)


@require_safe
def stage_screen(request: HttpRequest, key: str) -> HttpResponse:
    return redirect("chess:tournaments:screen", tournament_of_stage(key).code)


@require_safe
@never_cache
def wall(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(live_boards(find_tournament(request, code)), safe=False)


@require_safe
@never_cache
def past_round(request: HttpRequest, code: str, number: int) -> HttpResponse:
    state = State(find_tournament(request, code))
    if not 1 <= number <= len(state.started):
        raise Refused("notFound", "That round has not begun.")
    return JsonResponse(write_round(state, state.started[number - 1]))


def _setup(tournament: Tournament) -> dict[str, Any]:
    """What a page's script starts from."""
    is_extensible = not (tournament.is_round_robin or tournament.stage)
    return {
        "url": tournament.get_absolute_url(),
        "feedKey": tournament.feed_key,
        "isInHall": tournament.is_in_hall,
        "isRoundRobin": tournament.is_round_robin,
        "isStage": bool(tournament.stage),
        "mostRounds": MAX_SWISS_ROUNDS if is_extensible else 0,
        "bulletin": write_bulletin(State(tournament)),
    }


def _tournaments_around(request: HttpRequest) -> list[Tournament]:
    """Those that this person runs or has entered, and those of their classes."""
    own = Q(classroom__in=classes_around(request))
    if player := find_player(request):
        own |= Q(organiser=player) | Q(pk__in=player.tournament_entries.values("tournament"))
    return list(Tournament.objects.filter(own).order_by("-created")[:MOST_LISTED])
