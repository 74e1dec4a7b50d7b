"""Starting a game, and its page."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.forms import NewGameForm
from chess_app.models import Game
from chess_app.rules.levels import DIFFICULTIES, LEVELS
from chess_app.stage import find_challenge, take_seat
from chess_app.tables import Table, latest_game, latest_table, open_game
from chess_app.views.answers import complaints, is_browser
from gamehall.env import env
from gamehall.identity.players import enrol_player, find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.refusal import Unavailable
from gamehall.web import same_site_only

NEW_GAMES = RateLimit("new chess games", env.int("CHESS_GAMES_PER_MINUTE", default=1000))
SIDES = {"w": "White", "r": "Random", "b": "Black"}
CLOCKS = {
    "": "No clock",
    "60": "1 minute",
    "180+2": "3 minutes, and 2 seconds a move",
    "300+3": "5 minutes, and 3 seconds a move",
    "600+5": "10 minutes, and 5 seconds a move",
    "900+10": "15 minutes, and 10 seconds a move",
}


@never_cache
@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    return _settings(request, request.GET.dict())


@same_site_only
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def game(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request)
    player = find_player(request)
    if player and (run := find_challenge(request.GET.get("night", ""))):
        refuse_if_banned(player)
        take_seat(run, player)
    latest = latest_game(player)
    return _page(request, latest) if latest else redirect("chess:settings")


@never_cache
@require_safe
def state(request: HttpRequest) -> JsonResponse:
    return JsonResponse(_state(latest_table(find_player(request)).settle()))


def _start(request: HttpRequest) -> HttpResponse:
    NEW_GAMES.spend_for(request)
    form = NewGameForm(request.POST)
    if not form.is_valid():
        return (
            _settings(request, request.POST.dict(), form)
            if is_browser(request)
            else complaints(form)
        )
    if not find_stockfish():
        raise Unavailable(HOW_TO_INSTALL)
    with transaction.atomic():
        player = enrol_player(request, form.cleaned_data["username"])
        game = open_game(player, form.match(), abandon=form.cleaned_data["new_session"])
    if is_browser(request):
        return HttpResponse(status=303, headers={"Location": reverse("chess:game")})
    return _page(request, game)


def _settings(
    request: HttpRequest, given: Mapping[str, Any], refused: NewGameForm | None = None
) -> HttpResponse:
    player = find_player(request)
    latest = latest_game(player)
    usual = {"username": player.name if player else "", "color": "w", "clock": "", "fen": ""}
    context = {
        "chosen": {**usual, "level": str(latest.level if latest else 2), **given},
        "errors": refused.errors if refused else {},
        "running": latest if latest and not latest.outcome else None,
        "levels": LEVELS.values(),
        "difficulties": [level.number for level in DIFFICULTIES.values()],
        "sides": SIDES,
        "clocks": CLOCKS,
        "no_engine": None if find_stockfish() else HOW_TO_INSTALL,
    }
    return render(request, "chess_app/settings.html", context, status=400 if refused else 200)


def _page(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "chess_app/game.html", {"state": _state(Table(game).settle())})


def _state(table: Table) -> dict[str, Any]:
    game, ending = table.game, table.match.ending
    return {
        "game": str(game.pk),
        "revision": game.revision,
        "name": game.name,
        "color": game.color,
        "level": game.level,
        "opponent": table.match.level.title,
        "startFen": game.start_fen,
        "moves": game.moves.split(),
        "fen": game.fen,
        "practice": game.practice,
        "contest": table.match.contest,
        "clock": _clock(table),
        "ending": ending and {"reason": game.reason, "outcome": game.outcome, "text": str(ending)},
        "score": game.score,
        "review": game.get_absolute_url(),
    }


def _clock(table: Table) -> dict[str, Any] | None:
    if clock := table.match.clock:
        return {"leftMs": clock.left_ms(table.now_ms), "running": clock.flag_at_ms is not None}
    if table.match.contest and not table.match.ending and (run := find_challenge(table.game.stage)):
        left_ms = (run.ends_at - timezone.now()) // timedelta(milliseconds=1)
        return {"leftMs": max(0, left_ms), "running": True}
    return None
