"""The routes that a league has beyond those of every event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.events.access import find_event, organised_event
from gamehall.events.views import plan_event
from gamehall.identity.players import find_player, sender_of
from gamehall.limits import caller_of
from gamehall.refusal import Refused
from gamehall.web import cleaned
from gamehall.workshop.leagues import changes
from gamehall.workshop.leagues.final import describe_final, finalists
from gamehall.workshop.leagues.forms import LeagueForm, ScoresForm
from gamehall.workshop.models import League
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import CLASSIC, find_game, workshop_games
from gamehall.workshop.stored_work import bots_of
from gamehall.workshop.views.actions import ACTIONS


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_league(request: HttpRequest) -> HttpResponse:
    games = workshop_games()
    game = find_game(request.GET.get("game") or (games[0].label if games else ""))
    mode_id = request.GET.get("mode") or CLASSIC
    data = request.POST if request.method == "POST" else None
    form = LeagueForm(game, mode_id, data, find_player(request))
    context = {"game": game, "games": games, "team_mode": game.team_mode(mode_id)}
    return plan_event(request, form, "workshop/leagues/new.html", **context)


@require_POST
def hand_in(request: HttpRequest, code: str) -> HttpResponse:
    ACTIONS.spend_for(request)
    league, player = find_event(request, code, League), sender_of(request)
    chosen = bots_of(player, find_game(league.game), league.mode).get(request.POST.get("bot", ""))
    if chosen is None:
        raise Refused("notFound", "You have no such version.")
    changes.hand_in(league, player, caller_of(request), chosen["source"])
    messages.success(request, _("Your bot is handed in."))
    return redirect(league)


@require_POST
def store_scores(request: HttpRequest, code: str) -> HttpResponse:
    league, given = organised_event(request, code, League), cleaned(ScoresForm(request.POST))
    changes.store_scores(league, given["round"], given["entry"], given["scores"])
    return HttpResponse(status=204)


@require_safe
@never_cache
def final(request: HttpRequest, code: str) -> HttpResponse:
    league = organised_event(request, code, League)
    if not (league.ended and finalists(league)):
        return redirect(league)
    game = find_game(league.game)
    context = {
        "league": league,
        "game": game,
        "runtime": describe_runtime(game, league.mode),
        "final": describe_final(league),
    }
    return render(request, "workshop/leagues/final.html", context)
