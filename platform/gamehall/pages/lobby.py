"""The lobby, and its counts of players."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.classes.membership import classes_around
from gamehall.classes.models import Classroom
from gamehall.games import features, games
from gamehall.games.class_hooks import Link
from gamehall.identity.players import find_player


async def count_players() -> dict[str, int]:
    return {game.label: await game.playing() for game in games()}


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    playing = async_to_sync(count_players)()
    player = find_player(request)
    cards = [(game, playing[game.label], player and game.resume_url(player)) for game in games()]
    classes = classes_around(request)
    context = {
        "cards": cards,
        "has_class": bool(classes),
        "events": _events_of(classes),
        "hall_player": player,
        "has_workshop": any(game.simulation() for game in games()),
    }
    return render(request, "hall/lobby.html", context)


@require_safe
@never_cache
def events(request: HttpRequest) -> HttpResponse:
    """That part of the lobby, for one that is open."""
    return render(request, "classes/events.html", {"events": _events_of(classes_around(request))})


def _events_of(classes: list[Classroom]) -> list[Link]:
    return [
        link for each in classes for feature in features() for link in feature.class_events(each.pk)
    ]


@require_safe
@never_cache
async def playing(request: HttpRequest) -> JsonResponse:
    return JsonResponse(await count_players())
