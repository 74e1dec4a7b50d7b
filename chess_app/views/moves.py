"""The routes of a running game."""

from collections.abc import Awaitable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app import turns
from chess_app.tables import Table, latest_table
from chess_app.views.answers import plain
from gamehall.identity.players import find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.web import same_site_only

ENGINE_MOVE = "00"
HINTS = RateLimit("hints", per_minute=60)


@same_site_only
@require_POST
async def move(request: HttpRequest) -> HttpResponse:
    find = partial(_table_meant, request)
    uci = request.body.decode(errors="replace").strip()
    return await _position(turns.resume(find) if uci == ENGINE_MOVE else turns.move(find, uci))


@same_site_only
@require_POST
async def take_back(request: HttpRequest) -> HttpResponse:
    return await _position(turns.take_back(partial(_table_meant, request)))


@same_site_only
@require_POST
async def resign(request: HttpRequest) -> HttpResponse:
    return await _position(turns.resign(partial(_table_meant, request)))


@same_site_only
@require_POST
async def hint(request: HttpRequest) -> HttpResponse:
    await HINTS.spend(request.session.session_key or request.META["REMOTE_ADDR"])
    try:
        return plain((await turns.hint(partial(_table_meant, request))).uci())
    except turns.NotPlayed as refusal:
        return _not_played(refusal)


@never_cache
@require_safe
def game_end(request: HttpRequest) -> HttpResponse:
    table = latest_table(find_player(request))
    return plain(table.game.fen, 200 if table.match.ending else 406)


def _table_meant(request: HttpRequest) -> Table:
    """The player's game, unless the query shows that the client has another in mind."""
    player = find_player(request)
    refuse_if_banned(player)
    table = latest_table(player)
    actual = {"game": str(table.game.pk), "revision": str(table.game.revision)}
    if any(request.GET.get(name, value) != value for name, value in actual.items()):
        raise turns.NotPlayed(table)
    return table


async def _position(turn: Awaitable[Table]) -> HttpResponse:
    try:
        return plain((await turn).game.fen)
    except turns.NotPlayed as refusal:
        return _not_played(refusal)


def _not_played(refusal: turns.NotPlayed) -> HttpResponse:
    response = plain(refusal.fen, 406)
    response["X-Refusal"] = refusal.code
    return response
