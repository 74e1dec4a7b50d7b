"""The analysis board, and the engine's best lines for it."""

from contextlib import suppress

import chess
import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.engine.best_lines import best_lines
from chess_app.games.engine_help import allow_help, record_help
from chess_app.rules.annotated.tree import MAX_MOVES, plain_tree
from chess_app.rules.positions import parse_fen, parse_move, repair_fen
from gamehall.database import in_database
from gamehall.identity.players import allowed_player
from gamehall.limits import RateLimit, caller_of
from gamehall.refusal import Refused
from gamehall.text import translated

ANALYSES = RateLimit("best lines", per_minute=90)


@never_cache
@require_safe
def board(request: HttpRequest) -> HttpResponse:
    """A link can name a position: `?fen=…&moves=e2e4+e7e5`."""
    try:
        start = _start(request.GET.get("fen") or chess.STARTING_FEN, request.GET.get("moves", ""))
    except Refused as refusal:
        start = {"tree": {}, "problem": translated(refusal)}
    return render(request, "chess_app/board.html", {"start": start})


def _start(fen: str, moves: str) -> dict[str, object]:
    """The moves go as far as they are legal."""
    position = parse_fen(repair_fen(fen))
    first, bottom = position.fen(), "w" if position.turn else "b"
    with suppress(Refused):
        for uci in moves.split()[:MAX_MOVES]:
            position.push(parse_move(position, uci))
    path = [move.uci() for move in position.move_stack]
    return {"tree": msgspec.to_builtins(plain_tree(first, path)), "path": path, "bottom": bottom}


@require_POST
async def lines(request: HttpRequest) -> JsonResponse:
    await ANALYSES.spend(await in_database(caller_of, request))
    position = parse_fen(request.POST.get("fen", ""))
    player = await in_database(allowed_player, request)
    agrees = request.POST.get("practice") == "true"
    await in_database(allow_help, player, agrees_to_practice=agrees)
    found = await best_lines(position)
    await in_database(record_help, player, agrees_to_practice=agrees)
    return JsonResponse({"lines": msgspec.to_builtins(found)})
