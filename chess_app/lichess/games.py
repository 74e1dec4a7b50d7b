"""Games as lichess describes them. `now_ms` is hall time. These functions may query."""

from datetime import datetime

import chess

from chess_app.lichess import users
from chess_app.lichess.vocabulary import (
    STATUS_IDS,
    Json,
    if_set,
    perf_of,
    speed_of,
    status_of,
    variant_of,
    winner_of,
)
from chess_app.models import Game
from chess_app.models.game import GameQuerySet
from chess_app.rules.clock import TimeControl
from chess_app.rules.match import Match
from chess_app.rules.positions import replay

UNLIMITED_MS = 2**31 - 1
"""What a side has left in a game without a clock."""
_DELETED: Json = {"id": None, "name": "Deleted player", "rating": None}


def live_games() -> GameQuerySet:
    return Game.objects.live().select_related(*users.with_details("white", "black")).order_by("pk")


def describe_game(game: Game, player_id: int, now_ms: int) -> Json:
    """As one of its players has it in a list or an event."""
    color = game.white_id == player_id
    control, moves = _control_at(game, color), game.moves.split()
    is_to_move = (game.fen.split()[1] == "w") == color
    status = status_of(game.ending)
    return {
        "id": game.key,
        "gameId": game.key,
        "fullId": game.key + chess.COLOR_NAMES[color][:4],
        "color": chess.COLOR_NAMES[color],
        "fen": game.fen,
        "hasMoved": len(moves) >= (2 if is_to_move else 1),
        "isMyTurn": is_to_move and not game.reason,
        "lastMove": moves[-1] if moves else "",
        "opponent": _describe_opponent(game, not color),
        "perf": speed_of(control),
        "rated": game.rated,
        "secondsLeft": _own_time_ms(game, color, now_ms) // 1000 if control else None,
        "source": game.source,
        "speed": speed_of(control),
        "status": {"id": STATUS_IDS[status], "name": status},
        "variant": variant_of(game.start_fen),
        **if_set(winner=winner_of(game.ending)),
        "compat": {"bot": True, "board": True},
    }


def describe_in_full(game: Game, color: chess.Color, now_ms: int) -> Json:
    """Where the clocks are unequal, `clock` is that of this side."""
    control = _control_at(game, color)
    clock = control and {"initial": control.start_s * 1000, "increment": control.increment_s * 1000}
    return {
        "type": "gameFull",
        "id": game.key,
        "variant": variant_of(game.start_fen),
        "clock": clock,
        "speed": speed_of(control),
        "perf": perf_of(control),
        "rated": game.rated,
        "createdAt": _epoch_ms(game.created),
        "white": _describe_side(game, chess.WHITE),
        "black": _describe_side(game, chess.BLACK),
        "initialFen": "startpos" if game.start_fen == chess.STARTING_FEN else game.start_fen,
        "state": describe_state(game, now_ms),
    }


def describe_state(game: Game, now_ms: int) -> Json:
    match = game.as_match()
    (wtime, winc), (btime, binc) = (_clock_ms(match, color, now_ms) for color in chess.COLORS)
    return {
        "type": "gameState",
        "moves": game.moves,
        "wtime": wtime,
        "btime": btime,
        "winc": winc,
        "binc": binc,
        "status": status_of(game.ending),
        **if_set(
            winner=winner_of(game.ending),
            wdraw=game.draw_offer == "w",
            bdraw=game.draw_offer == "b",
            wtakeback=game.takeback_offer == "w",
            btakeback=game.takeback_offer == "b",
        ),
    }


def describe_export(game: Game, tags: dict[str, str]) -> Json:
    """Anyone may ask for this, so it names only the players whom the PGN's `tags` name."""
    board, control = replay(game.start_fen, ""), game.terms.control
    players = {}
    for color in chess.COLORS:
        name, side = chess.COLOR_NAMES[color], _describe_side(game, color)
        if game.player_at(color):
            rating = side.pop("rating")
            side = {"user": side, "rating": rating} if name.title() in tags else {}
        players[name] = side
    return {
        "id": game.key,
        "rated": game.rated,
        "variant": variant_of(game.start_fen)["key"],
        "speed": speed_of(control),
        "perf": speed_of(control),
        "createdAt": _epoch_ms(game.created),
        "lastMoveAt": _epoch_ms(game.updated),
        "status": status_of(game.ending),
        "players": players,
        "moves": " ".join(board.san_and_push(chess.Move.from_uci(m)) for m in game.moves.split()),
        **if_set(
            winner=winner_of(game.ending),
            initialFen=game.start_fen != chess.STARTING_FEN and game.start_fen,
        ),
    }


def _describe_side(game: Game, color: chess.Color) -> Json:
    if player := game.player_at(color):
        return users.describe_seat(player)
    return {"aiLevel": game.level} if game.level else _DELETED


def _describe_opponent(game: Game, color: chess.Color) -> Json:
    side = _describe_side(game, color)
    if game.level:
        engine = f"Stockfish level {game.level}"
        return {"id": None, "username": engine, "rating": None, "ai": game.level}
    return {"id": side["id"], "username": side["name"], "rating": side["rating"]}


def _control_at(game: Game, color: chess.Color) -> TimeControl | None:
    return TimeControl.from_column(game.white_control if color else game.black_control)


def _own_time_ms(game: Game, color: chess.Color, now_ms: int) -> int:
    if game.reason:
        # Spares a list of finished games from replaying each.
        return game.white_budget_ms if color else game.black_budget_ms
    return game.as_match().left_ms(color, now_ms)


def _clock_ms(match: Match, color: chess.Color, now_ms: int) -> tuple[int, int]:
    """What is left, and the increment. The engine's clock shows its opponent's and never runs."""
    if control := match.seat(color).control:
        return match.left_ms(color, now_ms), control.increment_s * 1000
    if control := match.seat(not color).control:
        return control.start_s * 1000, control.increment_s * 1000
    return UNLIMITED_MS, 0


def _epoch_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)
