"""Reviews, and PGN in and out."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from chess_app import reviews
from chess_app.engine.binary import HOW_TO_INSTALL, find_stockfish
from chess_app.forms import TOO_BIG, PgnForm
from chess_app.models import Game, Review
from chess_app.rules.pgn_reader import MAX_BYTES
from chess_app.tables import latest_table
from chess_app.views.answers import pgn_download
from gamehall.env import env
from gamehall.identity.players import find_player, refuse_if_banned
from gamehall.limits import RateLimit
from gamehall.refusal import Refused, Unavailable
from gamehall.web import REFUSAL_STATUS

NEW_REVIEWS = RateLimit("new reviews", env.int("CHESS_REVIEWS_PER_MINUTE", default=600))


@require_safe
def review(request: HttpRequest, key: str) -> HttpResponse:
    found = Review.objects.select_related("game").filter(key=key).first()
    if found is None:
        game = get_object_or_404(Game.objects.over(), key=key)
        NEW_REVIEWS.spend_for(request)
        found = reviews.review_of(game)
    return render(
        request, "chess_app/review.html", {"review": found, "report": reviews.report(found)}
    )


@never_cache
@require_safe
def report(request: HttpRequest, key: str) -> JsonResponse:
    found = get_object_or_404(Review, key=key)
    if not found.done and not find_stockfish():
        raise Unavailable(HOW_TO_INSTALL)
    return JsonResponse(reviews.report(found))


@never_cache
@require_safe
def download(request: HttpRequest, key: str) -> HttpResponse:
    if game := Game.objects.filter(key=key).first():
        return pgn_download(reviews.game_pgn(game))
    return pgn_download(reviews.review_pgn(get_object_or_404(Review, key=key)))


@never_cache
@require_safe
def download_current(request: HttpRequest) -> HttpResponse:
    return pgn_download(reviews.game_pgn(latest_table(find_player(request)).settle().game))


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"max_bytes": MAX_BYTES, "too_big": TOO_BIG}
    if request.method != "POST":
        return render(request, "chess_app/upload.html", context)
    try:
        return _take_upload(request)
    except Refused as refusal:
        context.update(problem=refusal.message, pgn=request.POST.get("pgn", ""))
        status = REFUSAL_STATUS.get(refusal.code, 400)
        return render(request, "chess_app/upload.html", context, status=status)


def _take_upload(request: HttpRequest) -> HttpResponse:
    NEW_REVIEWS.spend_for(request)
    player = find_player(request)
    refuse_if_banned(player)
    entries = PgnForm(request.POST, request.FILES).entries()
    if len(entries) > 1:
        return render(request, "chess_app/choose_game.html", {"entries": entries})
    return redirect(reviews.review_upload(entries[0], player))
