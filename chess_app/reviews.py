"""Asking for reviews and reading them. These functions query the database."""

from typing import Any

import msgspec
from django.db.models import Q

from chess_app.models import Game, Review
from chess_app.rules.pgn_reader import Entry
from chess_app.rules.pgn_writer import write_pgn
from chess_app.rules.positions import replay, write_moves
from chess_app.rules.review import judge, require_reviewable, summarise
from gamehall.identity.models import Player
from gamehall.refusal import Refused

MAX_WAITING_UPLOADS = 250
KEPT_TAGS = ("Event", "Site", "Date", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo")


def review_of(game: Game) -> Review:
    """A finished game's review, which is queued the first time that anyone wants it."""
    require_reviewable(len(game.moves.split()))
    defaults = {"start_fen": game.start_fen, "moves": game.moves}
    return Review.objects.get_or_create(key=game.key, game=game, defaults=defaults)[0]


def review_upload(entry: Entry, uploader: Player | None) -> Review:
    board = entry.board()
    if Review.objects.filter(done=False, game=None).count() >= MAX_WAITING_UPLOADS:
        raise Refused("tooManyRequests", "Too many uploaded games are waiting. Try again later.")
    tags = {"Result": entry.result or "*"} | entry.tags
    return Review.objects.create(
        uploader=uploader,
        uploaded_tags={name: value for name, value in tags.items() if name in KEPT_TAGS and value},
        start_fen=board.root().fen(),
        moves=write_moves(board.move_stack),
    )


def report(review: Review) -> dict[str, Any]:
    """What is known of a review so far."""
    assessments = review.assessments()
    verdicts = judge(review.board(), assessments)
    return {
        "startFen": review.start_fen,
        "moves": review.moves.split(),
        "done": review.done,
        "ahead": 0 if assessments else _ahead_of(review),
        "evaluations": [
            {**msgspec.to_builtins(one.evaluation), "win": round(one.evaluation.win_percent, 1)}
            for one in assessments
        ],
        "verdicts": msgspec.to_builtins(verdicts),
        "summary": {side: msgspec.to_builtins(summarise(verdicts, side)) for side in "wb"},
    }


def review_pgn(review: Review) -> str:
    return write_pgn(review.board(), review.tags, review.assessments() if review.done else ())


def game_pgn(game: Game) -> str:
    if review := getattr(game, "review", None):
        return review_pgn(review)
    return write_pgn(replay(game.start_fen, game.moves), game.pgn_tags())


def export_pgn(player: Player) -> dict[str, list[str]]:
    games = Game.objects.filter(player=player).select_related("review").order_by("pk")
    uploads = Review.objects.filter(uploader=player).order_by("pk")
    return {"games": list(map(game_pgn, games)), "uploads": list(map(review_pgn, uploads))}


def _ahead_of(review: Review) -> int:
    earlier, played_here = Q(pk__lt=review.pk), Q(game__isnull=False)
    ahead = earlier & played_here if review.game_id else earlier | played_here
    return Review.objects.filter(ahead, done=False).count()
