"""`/workshop/`: the course, and the way to a player's own bots and to leagues."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from gamehall.events.access import events_around
from gamehall.identity.players import find_player
from gamehall.workshop.course import weeks_of
from gamehall.workshop.models import League
from gamehall.workshop.progress import Progress

LEAGUES_SHOWN = 50


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    player_id = player.pk if player else None
    progress = Progress([player_id] if player_id else [])
    steps = progress.in_all(player_id)
    context = {
        "games": progress.games,
        "weeks": weeks_of(steps),
        "next_step": next((step for step in steps if not step.is_passed), None),
        "has_begun": any(step.is_passed for step in steps),
        "events": events_around(request, League)[:LEAGUES_SHOWN],
    }
    return render(request, "workshop/home.html", context)
