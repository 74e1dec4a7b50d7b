"""The pages and lists around the games."""

import re

from django.contrib.auth.decorators import login_not_required
from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.games import scores
from chess_app.games.store import running_game
from chess_app.models import Game, Imprint
from chess_app.phrases import LEVEL_NAMES
from chess_app.reviews.uploads import uploads_of
from chess_app.views.responses import plain
from gamehall.identity.players import find_player

GAMES_PER_PAGE = 25


@never_cache
@require_safe
def welcome(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    context = {
        "best": scores.best_wins(3),
        "running": running_game(player),
        "upload": uploads_of(request.session, player).first(),
    }
    return render(request, "chess_app/welcome.html", context)


@login_not_required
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
    best = scores.scoreboard(int(digits) if 0 < len(digits) < 10 else None)
    return JsonResponse(best, safe=False)


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    own = Game.objects.filter(player=player) if player else Game.objects.none()
    games = own.over().exclude(moves="").with_shown_score()
    tallies = (
        games.filter(practice=False)
        .values("level")
        .annotate(
            best=Max("shown_score"),
            **{
                outcome: Count("pk", filter=Q(outcome=outcome))
                for outcome in ("win", "draw", "loss")
            },
        )
    )
    by_level = {tally["level"]: tally for tally in tallies}
    context = {
        "levels": [(n, name(), by_level.get(n)) for n, name in LEVEL_NAMES.items()],
        "running": running_game(player),
        "uploads": uploads_of(request.session, player),
        "page": Paginator(games.order_by("-pk"), GAMES_PER_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "chess_app/history.html", context)
