"""The lobby, and what every page's template knows."""

from typing import Any

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from gamehall.games import games
from gamehall.identity.players import find_player


def hall_context(request: HttpRequest) -> dict[str, Any]:
    return {"hall_player": SimpleLazyObject(lambda: find_player(request)), "hall_games": games()}


async def count_players() -> dict[str, int]:
    return {game.label: await game.playing() for game in games()}


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    playing = async_to_sync(count_players)()
    cards = [(game, playing[game.label]) for game in games()]
    return render(request, "hall/lobby.html", {"cards": cards})
