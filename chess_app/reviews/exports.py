"""Games and reviews as PGN. These functions query the database."""

from django.utils import timezone

from chess_app.games.scores import results_of
from chess_app.models import Game, Review
from chess_app.rules.pgn.writer import write_pgn
from chess_app.rules.positions import replay
from gamehall.identity.models import Player


def own_tags(record: Game | Review) -> dict[str, str]:
    """The tags as the player or uploader gets them."""
    if isinstance(record, Review):
        return own_tags(record.game) if record.game else dict(record.uploaded_tags)
    sides = ("White", "Black") if record.color == "w" else ("Black", "White")
    ending = record.ending
    return {
        "Event": "Gamehall practice" if record.practice else "Gamehall",
        "Date": f"{timezone.localdate(record.created):%Y.%m.%d}",
        sides[0]: record.player.name,
        sides[1]: f"Stockfish level {record.level}",
        "Result": ending.result if ending else "*",
        "Termination": str(ending or "unterminated"),
    }


def public_tags(record: Game | Review) -> dict[str, str]:
    """The tags for anyone who has the link. They hold no words that a moderator has taken down."""
    tags = own_tags(record)
    game = record if isinstance(record, Game) else record.game
    if game and (game.player.banned or results_of([game]).filter(hidden=True).exists()):
        del tags[{"w": "White", "b": "Black"}[game.color]]
    elif isinstance(record, Review) and record.uploader and record.uploader.banned:
        return {}
    return tags


def pgn_of(record: Game | Review, tags: dict[str, str]) -> str:
    """With the engine's notes, once the review is done."""
    review = record if isinstance(record, Review) else getattr(record, "review", None)
    assessments = review.assessments() if review and review.done else []
    return write_pgn(replay(record.start_fen, record.moves), tags, assessments)


def export_player(player: Player) -> dict[str, list[str]]:
    games = player.chess_games.select_related("review").order_by("pk")
    uploads = player.chess_uploads.order_by("pk")
    return {
        "games": [pgn_of(game, own_tags(game)) for game in games],
        "uploads": [pgn_of(upload, own_tags(upload)) for upload in uploads],
    }
