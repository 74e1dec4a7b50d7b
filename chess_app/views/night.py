"""A game night's boards, for the big screen."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from chess_app.models import Game
from chess_app.night.marks import caption
from chess_app.night.seats import find_challenge, games_of


@xframe_options_sameorigin
@require_safe
def screen(request: HttpRequest, stage: str) -> HttpResponse:
    return render(request, "chess_app/screen.html", {"stage": stage})


@never_cache
@require_safe
def boards(request: HttpRequest, stage: str) -> JsonResponse:
    run = find_challenge(stage)
    shown = [_board(game, run.names[game.player_id]) for game in games_of(run)] if run else []
    return JsonResponse(shown, safe=False)


def _board(game: Game, name: str) -> dict[str, Any]:
    label = caption(game)
    return {
        "id": game.pk,
        "name": name,
        "fen": game.fen,
        "last": game.moves.rpartition(" ")[2],
        "outcome": game.outcome,
        "label": label.english,
        "shownLabel": str(label),
    }
