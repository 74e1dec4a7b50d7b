"""A game as anyone may download it, in PGN or JSON. These functions query the database."""

import chess

from chess_app.lichess import users
from chess_app.lichess.games import describe_side
from chess_app.lichess.parameters import Export
from chess_app.lichess.vocabulary import (
    Json,
    epoch_ms,
    expected_s,
    if_set,
    speed_of,
    status_of,
    variant_of,
    winner_of,
)
from chess_app.models import Game
from chess_app.reviews.exports import SIDE_TAGS, pgn_of, public_tags
from chess_app.rules.pgn.notation import play_and_write


def export_pgn(game: Game, wish: Export) -> str:
    pgn = pgn_of(game, public_tags(game), evals=wish.evals, clocks=wish.clocks)
    tags, _, moves = pgn.partition("\n\n")
    return (f"{tags}\n\n" if wish.tags else "") + (moves if wish.moves else "")


def export_json(game: Game, wish: Export) -> Json:
    control, tags = game.terms.control, public_tags(game)
    moves = " ".join(play_and_write(chess.Board(game.start_fen), game.moves))
    clock = control and {
        "initial": control.start_s,
        "increment": control.increment_s,
        "totalTime": expected_s(control),
    }
    return {
        "id": game.key,
        "rated": game.rated,
        "variant": variant_of(game.start_fen)["key"],
        "speed": speed_of(control),
        "perf": speed_of(control),
        "createdAt": epoch_ms(game.created),
        "lastMoveAt": epoch_ms(game.updated),
        "status": status_of(game.ending),
        "source": game.source,
        "players": {chess.COLOR_NAMES[color]: _player(game, color, tags) for color in chess.COLORS},
        **({"moves": moves} if wish.moves else {}),
        **if_set(
            winner=winner_of(game.ending),
            initialFen=game.start_fen != chess.STARTING_FEN and game.start_fen,
            clock=clock,
            clocks=wish.clocks and [int(left_ms) // 10 for left_ms in game.clock_log.split()],
            pgn=wish.pgn_in_json and export_pgn(game, wish),
        ),
    }


def _player(game: Game, color: chess.Color, tags: dict[str, str]) -> Json:
    """The public `tags` leave out a name that a moderator has taken down, and so does this."""
    tag = SIDE_TAGS[color]
    side = describe_side(game, color) if tag in tags else users.stand_in("hidden", "Anonymous")
    player = {
        "user": {name: side.pop(name) for name in ("id", "name", "title") if name in side},
        **side,
    }
    if f"{tag}Elo" in tags:
        player.update(rating=int(tags[f"{tag}Elo"]), ratingDiff=int(tags[f"{tag}RatingDiff"]))
    return player
