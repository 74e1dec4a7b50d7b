"""Starting a game, and its page."""

from urllib.parse import urlencode

import chess
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from chess_app.engine.shared import require_stockfish
from chess_app.forms import NewGameForm
from chess_app.games.queries import latest_solo_game
from chess_app.games.solo import start_solo_game
from chess_app.games.store import LoadedGame
from chess_app.models import Game
from chess_app.night.seats import find_challenge, take_seat
from chess_app.views.responses import field_errors
from chess_app.views.settings import render_settings
from chess_app.views.state import state_of
from gamehall.identity.players import (
    enrol_player,
    find_player,
    refuse_if_banned,
    refuse_if_outdated,
)
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import same_site_only, wants_page

NEW_GAMES = RateLimit("new chess games", lambda: settings.CHESS_GAMES_PER_MINUTE)
_RUNNING = _("No new game was started, because you have one running.")
OUTDATED_FORM = {
    "gameRunning": _RUNNING,
    "nightGameRunning": _RUNNING,
    "playerChanged": _("No new game was started, because this page was made for someone else."),
}
"""What the form says, by a refusal's code, when something has changed in another tab."""


@same_site_only
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def game(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        NEW_GAMES.spend_for(request)
        is_known = request.user.is_authenticated or find_player(request) is not None
        form = NewGameForm(request.POST, is_known=is_known)
        return (_start_for_browser if wants_page(request) else _start_for_program)(request, form)
    player = find_player(request)
    if player and (run := find_challenge(request.GET.get("night", ""))):
        refuse_if_banned(player)
        take_seat(run, player)
    latest = latest_solo_game(player)
    return _page(request, latest) if latest else redirect("chess:settings")


@never_cache
@require_safe
def state(request: HttpRequest) -> JsonResponse:
    return JsonResponse(
        state_of(LoadedGame(latest_solo_game(find_player(request))).store_timeout())
    )


def _start_for_program(request: HttpRequest, form: NewGameForm) -> HttpResponse:
    with translation.override(None):
        if not form.is_valid():
            return field_errors(form)
    return _page(request, _start(request, form))


def _start_for_browser(request: HttpRequest, form: NewGameForm) -> HttpResponse:
    if form.is_valid():
        try:
            _start(request, form)
        except Refused as refusal:
            if refusal.code == "badName":
                form.add_error("username", translated(refusal))
            elif refusal.code in OUTDATED_FORM:
                form.add_error(None, OUTDATED_FORM[refusal.code])
            else:
                raise
    if form.errors:
        return render_settings(request, request.POST.dict(), form)
    return HttpResponse(status=303, headers={"Location": reverse("chess:game")})


def _start(request: HttpRequest, form: NewGameForm) -> Game:
    require_stockfish()
    with transaction.atomic():
        refuse_if_outdated(request, find_player(request))
        player = enrol_player(request, form.cleaned_data["username"])
        return start_solo_game(player, form.match(), may_abandon=form.may_abandon)


def _page(request: HttpRequest, game: Game) -> HttpResponse:
    loaded = LoadedGame(game).store_timeout()
    setup = {"level": game.level, "color": game.color, "clock": game.time_control}
    if game.start_fen != chess.STARTING_FEN:
        setup["fen"] = game.start_fen
    context = {"game": loaded.game, "state": state_of(loaded), "same_setup": urlencode(setup)}
    return render(request, "chess_app/game.html", context)
