"""The lobby, and its counts of players."""

from functools import partial

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.access.focus import allowances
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
    player_id = player.pk if player else None
    lets_in = partial(allowances.lets_in, player_id)
    shown = [game for game in games() if lets_in(game.url)]
    cards = [(game, playing[game.label], player and game.resume_url(player)) for game in shown]
    classes = running_for_each([each.pk for each in classes_around(request)]).items()
    context: dict[str, object] = {
        "cards": cards,
        "classes": classes,
        "hall_player": player,
        "has_workshop": any(game.simulation() for game in games()),
    }
    if focus := allowances.of(player_id):
        events = [link for _, links in classes for link in links if lets_in(link.url)]
        others = [link for link in focus.chosen if all(link.url != game.url for game in shown)]
        context |= {"focus": focus, "events": others + events, "takes_codes": lets_in("/join/")}
    return render(request, "hall/lobby.html", context)


@require_safe
@never_cache
async def playing(request: HttpRequest) -> JsonResponse:
    return JsonResponse(await count_players())
