"""The pages and lists around the games."""

import re

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app import scores
from chess_app.models import Game, Imprint
from chess_app.rules.levels import LEVELS
from chess_app.views.answers import plain
from gamehall.identity.players import find_player

GAMES_PER_PAGE = 25


@require_safe
def welcome(request: HttpRequest) -> HttpResponse:
    return render(request, "chess_app/welcome.html", {"best": scores.scoreboard(3)})


@require_safe
def imprint(request: HttpRequest) -> HttpResponse:
    return render(request, "chess_app/imprint.html", {"imprint": Imprint.objects.first()})


@never_cache
@require_safe
def scoreboard(request: HttpRequest) -> HttpResponse:
    count = request.GET.get("count")
    if count is not None and not re.fullmatch("[0-9]+", count):
        return plain("count: Give a whole number, 0 or more.", 400)
    # A count too great for the database is as good as none.
    digits = (count.lstrip("0") or "0") if count else ""
    return JsonResponse(
        scores.scoreboard(int(digits) if 0 < len(digits) < 10 else None), safe=False
    )


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    games = (
        Game.objects.filter(player=player).over().exclude(moves="")
        if player
        else Game.objects.none()
    )
    tallies = (
        games.filter(practice=False)
        .values("level")
        .annotate(
            best=Max("score"),
            **{
                outcome: Count("pk", filter=Q(outcome=outcome))
                for outcome in ("win", "draw", "loss")
            },
        )
    )
    by_level = {tally["level"]: tally for tally in tallies}
    context = {
        "levels": [(level, by_level.get(number)) for number, level in LEVELS.items()],
        "page": Paginator(games.order_by("-pk"), GAMES_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "chess_app/history.html", context)
