"""The routes of a running game."""

from collections.abc import Awaitable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.games import turns
from chess_app.games.queries import latest_solo_game
from chess_app.games.store import LoadedGame
from chess_app.night.seats import refuse_if_removed
from chess_app.views.responses import plain
from gamehall.database import in_database
from gamehall.identity.players import allowed_player, find_player
from gamehall.limits import RateLimit, caller_of
from gamehall.web import same_site_only

ENGINE_MOVE = "00"
HINTS = RateLimit("hints", per_minute=60)


@same_site_only
@require_POST
async def move(request: HttpRequest) -> HttpResponse:
    load = partial(_game_meant, request)
    uci = request.body.decode(errors="replace").strip()
    return await _position(turns.resume(load) if uci == ENGINE_MOVE else turns.move(load, uci))


@same_site_only
@require_POST
async def take_back(request: HttpRequest) -> HttpResponse:
    return await _position(turns.take_back(partial(_game_meant, request)))


@same_site_only
@require_POST
async def resign(request: HttpRequest) -> HttpResponse:
    return await _position(turns.resign(partial(_game_meant, request)))


@same_site_only
@require_POST
async def hint(request: HttpRequest) -> HttpResponse:
    await HINTS.spend(await in_database(caller_of, request))
    try:
        return plain((await turns.hint(partial(_game_meant, request))).uci())
    except turns.NotPlayed as refusal:
        return _not_played(refusal)


@never_cache
@require_safe
def game_end(request: HttpRequest) -> HttpResponse:
    loaded = LoadedGame(latest_solo_game(find_player(request)))
    return plain(loaded.game.fen, 200 if loaded.match.ending else 406)


def _game_meant(request: HttpRequest) -> LoadedGame:
    """The player's game, unless the query shows that the client has another in mind."""
    loaded = LoadedGame(latest_solo_game(allowed_player(request)))
    refuse_if_removed(loaded.game)
    actual = {"game": str(loaded.game.pk), "revision": str(loaded.game.revision)}
    if any(request.GET.get(name, value) != value for name, value in actual.items()):
        raise turns.NotPlayed(loaded)
    return loaded


async def _position(turn: Awaitable[LoadedGame]) -> HttpResponse:
    try:
        return plain((await turn).game.fen)
    except turns.NotPlayed as refusal:
        return _not_played(refusal)


def _not_played(refusal: turns.NotPlayed) -> HttpResponse:
    response = plain(refusal.fen, 406)
    response["X-Refusal"] = refusal.code
    return response
