"""The analysis board, and the engine's best lines for it."""

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from chess_app.engine.best_lines import best_lines
from chess_app.games.engine_help import allow_help, record_help
from chess_app.rules.positions import parse_fen
from gamehall.database import in_database
from gamehall.identity.players import allowed_player
from gamehall.limits import RateLimit, caller_of

ANALYSES = RateLimit("best lines", per_minute=90)


@never_cache
@require_safe
def board(request: HttpRequest) -> HttpResponse:
    return render(request, "chess_app/board.html")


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
