"""A game night's boards, for the big screen."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from chess_app.stage import games_of, quick_mark


@xframe_options_sameorigin
@require_safe
def screen(request: HttpRequest, stage: str) -> HttpResponse:
    return render(request, "chess_app/screen.html", {"stage": stage})


@never_cache
@require_safe
def boards(request: HttpRequest, stage: str) -> JsonResponse:
    listing: list[dict[str, Any]] = [
        {
            "id": game.pk,
            "name": game.name,
            "fen": game.fen,
            "last": game.moves.rpartition(" ")[2],
            "outcome": game.outcome,
            "label": quick_mark(game).label if game.moves else "thinking…",
        }
        for game in games_of(stage)
    ]
    return JsonResponse(listing, safe=False)
