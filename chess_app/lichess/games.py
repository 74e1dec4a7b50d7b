"""Games as lichess describes them. `now_ms` is hall time. These functions may query."""

import math

import chess

from chess_app.games import absence
from chess_app.lichess import users
from chess_app.lichess.vocabulary import (
    STATUS_IDS,
    Json,
    epoch_ms,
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

UNLIMITED_MS = 2**31 - 1
"""What a side has left in a game without a clock."""


def live_games() -> GameQuerySet:
    """Programs know standard chess only, so this API shows no other game."""
    games = Game.objects.live().standard()
    return games.select_related(*users.with_details("white", "black")).order_by("pk")


def describe_game(game: Game, player_id: int, now_ms: int) -> Json:
    """As one of its players has it in an event."""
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
        "secondsLeft": (_own_time_ms(game, color, now_ms) if control else UNLIMITED_MS) // 1000,
        "source": game.source,
        "speed": speed_of(control),
        "status": {"id": STATUS_IDS[status], "name": status},
        "variant": variant_of(game.start_fen),
        **if_set(winner=winner_of(game.ending)),
        "compat": {"bot": True, "board": True},
    }


def describe_ongoing(game: Game, player_id: int, now_ms: int) -> Json:
    """In the list of a player's games, a status is only its name, and the engine has an id."""
    described = describe_game(game, player_id, now_ms)
    described["opponent"]["id"] = describe_side(game, game.white_id != player_id)["id"]
    return described | {"status": status_of(game.ending)}


def describe_start(game: Game, player_id: int, now_ms: int) -> Json:
    """The answer to a challenge to the engine. Its `player` is the side to move."""
    return describe_game(game, player_id, now_ms) | {
        "turns": game.ply_count,
        "createdAt": epoch_ms(game.created),
        "player": chess.COLOR_NAMES[chess.Board(game.fen).turn],
    }


def describe_in_full(game: Game, color: chess.Color, now_ms: int) -> Json:
    """Where the clocks are unequal, `clock` is that of this side."""
    control = _control_at(game, color)
    clock = control and {"initial": control.start_s * 1000, "increment": control.increment_s * 1000}
    return {
        "type": "gameFull",
        "id": game.key,
        "variant": variant_of(game.start_fen),
        **if_set(clock=clock),
        "speed": speed_of(control),
        "perf": perf_of(control),
        "rated": game.rated,
        "createdAt": epoch_ms(game.created),
        "white": describe_side(game, chess.WHITE),
        "black": describe_side(game, chess.BLACK),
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


def describe_absence(game: Game, color: chess.Color, now_ms: int) -> Json:
    """The `opponentGone` for the other side."""
    if not absence.is_away(game, color, now_ms):
        return {"type": "opponentGone", "gone": False}
    wait_s = math.ceil(absence.claimable_in_ms(game, color, now_ms) / 1000)
    return {"type": "opponentGone", "gone": True, "claimWinInSeconds": wait_s}


def describe_side(game: Game, color: chess.Color) -> Json:
    if player := game.player_at(color):
        return users.describe_seat(player)
    if game.level:
        return users.stand_in("ai", f"Stockfish level {game.level}") | {"aiLevel": game.level}
    return users.stand_in("deleted", "Deleted player")


def _describe_opponent(game: Game, color: chess.Color) -> Json:
    side = describe_side(game, color)
    if game.level:
        return {"id": None, "username": side["name"], "ai": game.level}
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
        return control.budget_ms, control.increment_s * 1000
    return UNLIMITED_MS, 0
