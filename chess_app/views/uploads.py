"""Bringing a game as PGN."""

from collections.abc import Iterator

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from chess_app.forms import TOO_BIG, PgnForm
from chess_app.reading import first_few
from chess_app.reviews.uploads import remember_upload, review_upload
from chess_app.rules.pgn.game import PgnGame
from chess_app.rules.pgn.reader import MAX_BYTES, split_games
from chess_app.views.reviews import NEW_REVIEWS
from gamehall.identity.players import allowed_player, enrol_player
from gamehall.limits import caller_of
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of

CHECKED_PLIES = 20_000
"""Playing through a whole megabyte takes seconds. Later games are checked when they are chosen."""


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"max_bytes": MAX_BYTES, "too_big": TOO_BIG}
    if request.method != "POST":
        return render(request, "chess_app/upload.html", context)
    try:
        return _take_upload(request)
    except Refused as refusal:
        context.update(problem=translated(refusal), pgn=request.POST.get("pgn", ""))
        return render(request, "chess_app/upload.html", context, status=status_of(refusal.code))


def _take_upload(request: HttpRequest) -> HttpResponse:
    # An account that has never played has no player yet, to whom its upload could belong.
    player = enrol_player(request) if request.user.is_authenticated else allowed_player(request)
    NEW_REVIEWS.spend_for(request)
    games = split_games(PgnForm(request.POST, request.FILES).text())
    if len(games) > 1:
        return render(request, "chess_app/choose_game.html", {"games": list(_with_faults(games))})
    review, faults = review_upload(games[0], caller_of(request))
    left_out = _("A part of the notes was left out. %(cause)s")
    for sentence in first_few(left_out % {"cause": translated(fault)} for fault in faults):
        messages.warning(request, sentence)
    if player is None:
        remember_upload(request.session, review)
    return redirect(review)


def _with_faults(games: list[PgnGame]) -> Iterator[tuple[PgnGame, str]]:
    """Each game, and what is wrong with it."""
    plies = 0
    for game in games:
        plies += len(game.words)
        try:
            game.board() if plies <= CHECKED_PLIES else game.start()
        except Refused as refusal:
            yield game, translated(refusal)
        else:
            yield game, ""
