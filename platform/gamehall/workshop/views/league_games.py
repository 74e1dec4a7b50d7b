"""The routes of a league that is played head to head."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from gamehall.events.access import find_event, is_organiser, organised_event
from gamehall.games.class_hooks import Link
from gamehall.identity.players import find_player
from gamehall.limits import RateLimit
from gamehall.phrases import SIDE_NAMES
from gamehall.refusal import Refused
from gamehall.web import cleaned
from gamehall.workshop.advice import FAULT_NAMES
from gamehall.workshop.leagues.forms import MAX_ID
from gamehall.workshop.leagues.head_to_head import games, replays
from gamehall.workshop.leagues.head_to_head.pairing import HOUSE
from gamehall.workshop.leagues.head_to_head.standings import house_name
from gamehall.workshop.models import Bot, Game, GameReplay, League
from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.match_replays import Failure
from gamehall.workshop.trials.replies import Fault
from gamehall.workshop.views.replays import Viewing, packed_response, render_viewer

GAMES = RateLimit("games of a league", per_minute=1200)


class _RoundForm(forms.Form):
    round = forms.IntegerField()


class _GameForm(_RoundForm):
    game = forms.IntegerField(min_value=1, max_value=MAX_ID)


@require_POST
def next_wave(request: HttpRequest, code: str) -> JsonResponse:
    league = _played_by(request, code)
    return JsonResponse(games.next_wave(league, cleaned(_RoundForm(request.POST))["round"]))


@require_POST
def store_game(request: HttpRequest, code: str) -> HttpResponse:
    league, seen = _played_by(request, code), cleaned(_GameForm(request.GET))
    games.store_game(league, seen["round"], seen["game"], replays.parse_game(request.body))
    return HttpResponse(status=204)


@require_safe
@never_cache
def list_games(request: HttpRequest, code: str) -> HttpResponse:
    """Those of one bot, which is `?bot=` with its id in the standings."""
    league = find_event(request, code, League)
    names = _names(league)
    bot = next((each for each in names if str(each) == request.GET.get("bot")), None)
    if bot is None or not league.is_head_to_head:
        raise Refused("notFound", "This league has no such bot.")
    game, played = find_game(league.game), league.games.filter(is_played=True).of(bot)
    mode = game.team_mode(league.mode)
    context = {
        "league": league,
        "game": game,
        "idea": mode and bot in HOUSE and mode.house_ideas[HOUSE.index(bot)],
        "name": names[bot],
        "bot": bot,
        "rows": [_describe(each, each.bots.index(bot), names) for each in played],
        "kept": set(GameReplay.objects.filter(game__in=played).values_list("pk", flat=True)),
    }
    return render(request, "workshop/leagues/games.html", context)


@require_safe
@never_cache
def watch_game(request: HttpRequest, code: str, game_id: int) -> HttpResponse:
    league = find_event(request, code, League)
    replay = _replay_of(league, game_id)
    bots, names = replay.game.bots, _names(league)
    readable = Bot.objects.filter(event=league, pk__in=bots).exclude(handed_in=None)
    if not is_organiser(request, league):
        player = find_player(request)
        readable = readable.filter(player=player) if player else readable.none()
    sources = dict(readable.values_list("pk", "source"))
    failures, lines = replays.failures_in(replay), ["", ""]
    for side, failure in enumerate(failures):
        if failure and bots[side] not in sources:
            failures[side] = Failure(failure.turn, Fault(failure.fault.kind))
        elif failure and (line := failure.fault.line):
            lines[side] = "".join(sources[bots[side]].split("\n")[line - 1 : line]).strip()
    side = int(request.GET.get("bot") == str(bots[1]))
    viewing = Viewing(
        f"{request.path}replay.json",
        bots=[_name_in(names, bot) for bot in bots],
        failures=failures,
        lines=lines,
        own_side=side,
    )
    links = [Link(_("Standings"), league.get_absolute_url())]
    if bots[side] in names:
        title = _("Games of %(name)s") % {"name": names[bots[side]]}
        links.insert(0, Link(title, f"{league.get_absolute_url()}games/?bot={bots[side]}"))
    return render_viewer(request, find_game(league.game), viewing, links)


@require_safe
@never_cache
@vary_on_headers("Accept-Encoding")
def game_file(request: HttpRequest, code: str, game_id: int) -> HttpResponse:
    replay = _replay_of(find_event(request, code, League), game_id)
    return packed_response(request, bytes(replay.content))


def _played_by(request: HttpRequest, code: str) -> League:
    league = organised_event(request, code, League)
    GAMES.spend_for(request)
    if not league.is_head_to_head:
        raise Refused("invalidArgument", "This league is not played head to head.")
    return league


def _replay_of(league: League, game_id: int) -> GameReplay:
    found = GameReplay.objects.filter(game__league=league, pk=game_id).select_related("game")
    if game_id <= MAX_ID and (replay := found.first()):
        return replay
    raise Refused(
        "notFound",
        "There is no such replay. One is kept for %(days)s days.",
        days=replays.KEPT_FOR.days,
    )


def _names(league: League) -> dict[int, str]:
    """Without the removed, since a name is a common reason for a removal."""
    entrants = league.entrants.exclude(status=Bot.Status.REMOVED).select_related("player")
    return {bot: house_name(-bot) for bot in HOUSE} | {e.pk: e.shown_name for e in entrants}


def _name_in(names: dict[int, str], bot: int) -> str:
    return names.get(bot) or _("Removed player")


def _describe(game: Game, side: int, names: dict[int, str]) -> dict[str, Any]:
    """As the bot on that side sees it."""
    faults = game.sun_fault, game.moon_fault
    return {
        "id": game.pk,
        "side": side,
        "side_name": SIDE_NAMES[side],
        "rival": _name_in(names, game.bots[1 - side]),
        "result": game.result_for(side),
        "scores": (game.scores[side], game.scores[1 - side]),
        "fault": FAULT_NAMES.get(faults[side]),
        "rival_failed": bool(faults[1 - side]),
    }
