"""The lobby, and its counts of players."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.games import games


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
