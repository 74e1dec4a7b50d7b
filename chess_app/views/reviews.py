"""A review's page, and games as PGN."""

import chess
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from chess_app.engine.shared import require_stockfish
from chess_app.games.queries import latest_solo_game
from chess_app.games.store import LoadedGame
from chess_app.models import Game, Review
from chess_app.reviews import reports
from chess_app.reviews.exports import own_tags, page_tags, pgn_of, public_notes
from chess_app.reviews.queue import review_of
from chess_app.rules.clock import to_column
from chess_app.rules.positions import write_color
from chess_app.views.responses import pgn_download
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.limits import RateLimit, caller_of

NEW_REVIEWS = RateLimit("new reviews", lambda: settings.CHESS_REVIEWS_PER_MINUTE)
REVIEWS = Review.objects.select_related("game__white", "game__black", "uploader")


@never_cache
@require_safe
def review(request: HttpRequest, key: str) -> HttpResponse:
    found = REVIEWS.filter(key=key).first()
    if found is None:
        game = get_object_or_404(Game.objects.over(), key=key)
        NEW_REVIEWS.spend_for(request)
        found = review_of(game, caller_of(request))
    seat = _seat(found, find_player(request))
    context = {"review": found, "report": reports.report(found), **seat}
    return render(request, "chess_app/review.html", context)


def _seat(review: Review, reader: Player | None) -> dict[str, str]:
    """The reader's side and clock. A game against the engine is its player's, whoever reads it."""
    game, color = review.game, review.color_of(reader)
    if game and game.level:
        return {"side": game.color, "clock": game.time_control}
    control = game.terms.controls[color == chess.BLACK] if game else None
    return {"side": write_color(color), "clock": to_column(control)}


@never_cache
@require_safe
def report(request: HttpRequest, key: str) -> JsonResponse:
    found = get_object_or_404(REVIEWS, key=key)
    if not found.done:
        require_stockfish()
    return JsonResponse(reports.report(found))


@never_cache
@require_safe
def download(request: HttpRequest, key: str) -> HttpResponse:
    found = Game.objects.filter(key=key).first() or get_object_or_404(REVIEWS, key=key)
    return pgn_download(pgn_of(found, page_tags(found), public_notes(found)))


@never_cache
@require_safe
def download_current(request: HttpRequest) -> HttpResponse:
    game = LoadedGame(latest_solo_game(find_player(request))).store_timeout().game
    return pgn_download(pgn_of(game, own_tags(game)))
