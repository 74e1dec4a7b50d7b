"""The rating lists, and the course of one player's rating."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.models import Rating, RatingChange
from chess_app.ratings import ranking
from gamehall.classes.membership import classes_around

ROWS_PER_PAGE = 50
GAMES_IN_A_GRAPH = 200
GRAPH_STEP = 50
"""The graph's lowest and highest ratings are multiples of this."""


@never_cache
@require_safe
def rating_list(request: HttpRequest) -> HttpResponse:
    of_bots, classes = "bots" in request.GET, classes_around(request)
    chosen = next((one for one in classes if str(one.pk) == request.GET.get("class")), None)
    ratings = ranking(bots=of_bots)
    if chosen:
        pupils = chosen.players()
        ratings = ratings.filter(Q(player__in=pupils) | Q(player__owner__in=pupils))
    context = {
        "page": Paginator(ratings, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "of_bots": of_bots,
        "classes": classes,
        "chosen_class": chosen,
    }
    return render(request, "chess_app/ratings.html", context)


@never_cache
@require_safe
def player_rating(request: HttpRequest, player_id: int) -> HttpResponse:
    shown = Rating.objects.filter(player__banned=False).select_related("player")
    rating = get_object_or_404(shown, player__pk=player_id)
    latest = RatingChange.objects.filter(player=player_id).order_by("-created", "-pk")
    changes = list(latest[:GAMES_IN_A_GRAPH])[::-1]
    context = {"rating": rating, "graph": _graph(changes) if changes else None}
    return render(request, "chess_app/rating.html", context)


def _graph(changes: Sequence[RatingChange]) -> dict[str, Any]:
    """A line through a box of 100 by 100, with one step for each game."""
    values = [changes[0].before, *(change.after for change in changes)]
    low = min(values) // GRAPH_STEP * GRAPH_STEP
    high = max(values) // GRAPH_STEP * GRAPH_STEP + GRAPH_STEP
    points = (
        f"{100 * n / len(changes):.1f},{100 * (high - value) / (high - low):.1f}"
        for n, value in enumerate(values)
    )
    return {
        "points": " ".join(points),
        "low": low,
        "high": high,
        "first": changes[0],
        "last": changes[-1],
    }
