"""The lobby, and what every page's template knows."""

from functools import cache
from typing import Any

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.games import games
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.night.models import Entrant
from gamehall.night.runs import current_entry


def hall_context(request: HttpRequest) -> dict[str, Any]:
    """Templates call these when they use them, so other pages make no query."""

    @cache
    def player() -> Player | None:
        return find_player(request) if hasattr(request, "user") else None

    def entry() -> Entrant | None:
        found = player()
        return current_entry(found, request.GET.get("night", "")) if found else None

    return {"hall_player": player, "night_entry": entry}


async def count_players() -> dict[str, int]:
    return {game.label: await game.playing() for game in games()}


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    playing = async_to_sync(count_players)()
    cards = [(game, playing[game.label]) for game in games()]
    return render(request, "hall/lobby.html", {"cards": cards})


@require_safe
@never_cache
async def playing(request: HttpRequest) -> JsonResponse:
    return JsonResponse(await count_players())
