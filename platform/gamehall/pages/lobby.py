"""The lobby, and its counts of players."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.classes.membership import classes_around, running_for_each
from gamehall.games import games
from gamehall.identity.players import find_player


async def count_players() -> dict[str, int]:
    return {game.label: await game.playing() for game in games()}


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    playing = async_to_sync(count_players)()
    player = find_player(request)
    cards = [(game, playing[game.label], player and game.resume_url(player)) for game in games()]
    context = {
        "cards": cards,
        "classes": running_for_each([each.pk for each in classes_around(request)]).items(),
        "hall_player": player,
        "has_workshop": any(game.simulation() for game in games()),
    }
    return render(request, "hall/lobby.html", context)


@require_safe
@never_cache
async def playing(request: HttpRequest) -> JsonResponse:
    return JsonResponse(await count_players())
