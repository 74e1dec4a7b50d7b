"""Games and reviews as PGN. These functions query the database."""

from typing import Any

import chess
from django.utils import timezone, translation

from chess_app.games.scores import results_of
from chess_app.models import Game, Review
from chess_app.rules.clock import TimeControl
from chess_app.rules.pgn.writer import write_pgn
from chess_app.rules.positions import replay
from gamehall.identity.models import Player

SIDE_TAGS = {chess.WHITE: "White", chess.BLACK: "Black"}


def own_tags(record: Game | Review) -> dict[str, str]:
    """The tags as a player or the uploader gets them."""
    if isinstance(record, Review):
        return own_tags(record.game) if record.game else dict(record.uploaded_tags)
    ending = record.ending
    with translation.override(None):
        names = {tag: record.name_at(color) for color, tag in SIDE_TAGS.items()}
    return {
        "Event": "Gamehall practice" if record.practice else "Gamehall",
        "Date": f"{timezone.localdate(record.created):%Y.%m.%d}",
        **names,
        "Result": ending.result if ending else "*",
        "Termination": str(ending or "unterminated"),
        **({} if record.source == Game.Source.SOLO else _live_tags(record)),
    }


def _live_tags(game: Game) -> dict[str, str]:
    white, black = game.terms.controls
    tags = {"Event": f"Gamehall {'rated' if game.rated else 'casual'} game", "GameId": game.key}
    if white == black:
        tags["TimeControl"] = _control_tag(white)
    else:
        tags.update(WhiteTimeControl=_control_tag(white), BlackTimeControl=_control_tag(black))
    for change in game.rating_changes.all() if game.rated else ():
        side = SIDE_TAGS[change.player_id == game.white_id]
        tags[f"{side}Elo"] = str(change.before)
        tags[f"{side}RatingDiff"] = f"{change.after - change.before:+}"
    return tags


def _control_tag(control: TimeControl | None) -> str:
    return f"{control.start_s}+{control.increment_s}" if control else "-"


def public_tags(record: Game | Review) -> dict[str, str]:
    """The tags for anyone who has the link. They hold no words that a moderator has taken down."""
    game = record if isinstance(record, Game) else record.game
    if game is None:
        is_banned = isinstance(record, Review) and record.uploader and record.uploader.banned
        return {} if is_banned else own_tags(record)
    tags = own_tags(game)
    hidden = set(results_of([game]).filter(hidden=True).values_list("uid", flat=True))
    for color, tag in SIDE_TAGS.items():
        player = game.player_at(color)
        if player and (player.banned or game.result_uid(color) in hidden):
            del tags[tag]
    return tags


def pgn_of(record: Game | Review, tags: dict[str, str]) -> str:
    """With the clocks of a game between people, and the engine's notes once the review is done."""
    review = record if isinstance(record, Review) else getattr(record, "review", None)
    game = record if isinstance(record, Game) else record.game
    assessments = review.assessments() if review and review.done else []
    clock_log = [*map(int, game.clock_log.split())] if game else []
    return write_pgn(replay(record.start_fen, record.moves), tags, assessments, clock_log)


def export_player(player: Player) -> dict[str, list[Any]]:
    games = Game.objects.of(player.pk).with_players().select_related("review").order_by("pk")
    uploads = player.chess_uploads.order_by("pk")
    exported: dict[str, list[Any]] = {
        "games": [pgn_of(game, own_tags(game)) for game in games],
        "uploads": [pgn_of(upload, own_tags(upload)) for upload in uploads],
    }
    if ratings := list(player.chess_rating_changes.order_by("pk")):
        exported["ratings"] = [{"at": r.created.isoformat(), "rating": r.after} for r in ratings]
    return exported
