"""The pages and lists around the games."""

import re

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.games import scores
from chess_app.games.queries import running_solo_game
from chess_app.models import Imprint
from chess_app.reviews.uploads import uploads_of
from chess_app.views.responses import plain
from gamehall.identity.players import find_player

TOP_ROWS = 5
MOST_PLACES = 100


@never_cache
@require_safe
def welcome(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    context = {
        "best": scores.best_wins()[:3],
        "running": running_solo_game(player),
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
def best_wins(request: HttpRequest) -> JsonResponse:
    """For the dialog that ends a game: the top rows, and the reader's own."""
    player = find_player(request)
    rows = []
    for place, win in enumerate(scores.best_wins()[:MOST_PLACES], start=1):
        is_own = player is not None and win["player_id"] == player.pk
        if place <= TOP_ROWS or is_own:
            rows.append(
                {"place": place, "name": win["winner"], "score": win["best"], "isOwn": is_own}
            )
    return JsonResponse(rows, safe=False)
