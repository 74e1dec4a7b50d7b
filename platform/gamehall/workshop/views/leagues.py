"""The pages of a league."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.classes.membership import classes_of
from gamehall.identity.models import Player
from gamehall.identity.players import allowed_player, find_player, sender_of
from gamehall.limits import RateLimit, caller_of
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web.spreadsheets import spreadsheet_download
from gamehall.workshop.leagues import changes, schedule
from gamehall.workshop.leagues.forms import HostOrder, LeagueForm, ScoreForm
from gamehall.workshop.leagues.standings import Standings
from gamehall.workshop.models import League, Score
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import WorkshopGame, find_game, workshop_games
from gamehall.workshop.views.orders import ORDERS
from gamehall.workshop.views.stored_work import draft_titles, versions_of
from gamehall.workshop.views.visitors import ask_for_a_name, cleaned, find_league

NEW_LEAGUES = RateLimit("new leagues", per_minute=10)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_league(request: HttpRequest) -> HttpResponse:
    games = workshop_games()
    game = find_game(request.GET.get("game") or (games[0].label if games else ""))
    if allowed_player(request) is None:
        return ask_for_a_name(request)
    data = request.POST if request.method == "POST" else None
    initial = {"classroom": request.GET.get("class")}
    form = LeagueForm(game, classes_of(request.user), data, initial=initial)
    if form.is_valid():
        NEW_LEAGUES.spend_for(request)
        terms = {"classroom": None, "game": game.label, **form.cleaned_data}
        return redirect(changes.open_league(sender_of(request), caller_of(request), **terms))
    context = {"form": form, "game": game, "games": games}
    return render(request, "workshop/leagues/new.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
def league_page(request: HttpRequest, code: str) -> HttpResponse:
    league, player = find_league(request, code), find_player(request)
    standings, is_host = Standings(league), _is_host(request, league)
    if standings.phase == "done" and not league.has_ended:
        # The last bots that had trials left were those of players who have been banned since.
        changes.end_if_played(league)
    context: dict[str, Any] = {"league": league, "standings": standings, "is_host": is_host}
    if "part" in request.GET:
        return render(request, "workshop/leagues/table.html", context)
    game = find_game(league.game)
    maps = game.maps_by_id()
    context |= {
        "game": game,
        "map_names": [maps[each].name if each in maps else each for each in league.maps],
        "own_entry": league.entries.filter(player=player).first() if player else None,
        "bots": _bots_of(player, game) if player and league.is_open else {},
    }
    if is_host and standings.phase == "playing":
        context["runtime"] = describe_runtime(game)
        try:
            context["schedule"] = schedule.unplayed(standings)
        except Refused as refusal:
            context["problem"] = translated(refusal)
    return render(request, "workshop/leagues/league.html", context)


@require_POST
def hand_in(request: HttpRequest, code: str) -> HttpResponse:
    ORDERS.spend_for(request)
    league, player = find_league(request, code), sender_of(request)
    chosen = _bots_of(player, find_game(league.game)).get(request.POST.get("bot", ""))
    if chosen is None:
        raise Refused("notFound", "You have no such version.")
    changes.hand_in(league, player, chosen["source"])
    messages.success(request, _("Your bot is handed in."))
    return redirect(league)


@require_POST
def host(request: HttpRequest, code: str) -> HttpResponse:
    league = _hosted(request, code)
    match cleaned(HostOrder(request.POST)):
        case {"action": "start", "round": seen}:
            changes.start(league, seen)
        case {"action": "reopen", "round": seen}:
            changes.reopen(league, seen)
        case {"action": "delete"}:
            league.delete()
            return redirect("workshop:home")
        case {"entry": int(entry_id)}:
            changes.remove_entry(league, entry_id)
    return redirect(league)


@require_POST
def store_score(request: HttpRequest, code: str) -> HttpResponse:
    league, given = _hosted(request, code), cleaned(ScoreForm(request.POST))
    score = Score(
        entry_id=given["entry"], trial=given["trial"], points=given["points"], fault=given["fault"]
    )
    changes.store_score(league, given["round"], score)
    return HttpResponse(status=204)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest, code: str, extension: str) -> HttpResponse:
    league = find_league(request, code)
    return spreadsheet_download(
        f"league-{league.code}", extension, Standings(league).for_spreadsheet()
    )


@require_safe
@never_cache
def final(request: HttpRequest, code: str) -> HttpResponse:
    league = _hosted(request, code)
    standings, game = Standings(league), find_game(league.game)
    if standings.phase != "done" or not standings.finalists:
        return redirect(league)
    context = {
        "league": league,
        "game": game,
        "runtime": describe_runtime(game),
        "final": schedule.final(standings),
    }
    return render(request, "workshop/leagues/final.html", context)


def _is_host(request: HttpRequest, league: League) -> bool:
    """A class's league belongs to whoever teaches that class now."""
    if league.classroom_id:
        return classes_of(request.user).filter(pk=league.classroom_id).exists()
    player = find_player(request)
    return player is not None and player.pk == league.host_id and not player.banned


def _hosted(request: HttpRequest, code: str) -> League:
    league = find_league(request, code)
    if not _is_host(request, league):
        raise Refused("forbidden", "Only the host can do that.")
    return league


def _bots_of(player: Player, game: WorkshopGame) -> dict[str, dict[str, Any]]:
    """What a player could hand in, by a key for the form: the latest draft first."""
    titles = draft_titles(game)
    drafts = player.bot_drafts.filter(game=game.label, lesson__in=titles).order_by("-saved")
    return {
        f"draft-{draft.pk}": {"name": titles[draft.lesson], "source": draft.source}
        for draft in drafts
    } | {f"version-{version['id']}": version for version in versions_of(player, game)}
