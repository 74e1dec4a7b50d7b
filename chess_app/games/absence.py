"""Who is at the board. It is measured in hall time, so an outage is nobody's absence."""

from collections.abc import Collection

import chess
from django.conf import settings

from chess_app.games import hall_time
from chess_app.models import Game
from gamehall.refusal import Refused

SEEN_COLUMNS = {chess.WHITE: "white_seen_ms", chess.BLACK: "black_seen_ms"}
SEEN_EVERY_S = 4
NOTICED_AFTER_MS = 10_000


def mark_seen(seats: Collection[tuple[int, chess.Color]]) -> None:
    """Each seat is a game's `pk` and a side. Queries the database."""
    now_ms = hall_time.now_ms()
    for color, column in SEEN_COLUMNS.items():
        game_ids = [game_id for game_id, side in seats if side == color]
        Game.objects.running().filter(pk__in=game_ids).update(**{column: now_ms})


def is_present(game: Game, color: chess.Color, now_ms: int) -> bool:
    return _away_ms(game, color, now_ms) < min(NOTICED_AFTER_MS, _limit_ms())


def is_away(game: Game, color: chess.Color, now_ms: int) -> bool:
    """Nobody is away from a game that is paused."""
    is_awaited = not (game.reason or game.level or game.is_paused)
    return is_awaited and not is_present(game, color, now_ms)


def claimable_in_ms(game: Game, absent: chess.Color, now_ms: int) -> int:
    return max(0, _limit_ms() - _away_ms(game, absent, now_ms))


def require_claimable(game: Game, absent: chess.Color, now_ms: int) -> None:
    if not is_away(game, absent, now_ms) or claimable_in_ms(game, absent, now_ms):
        raise Refused("notClaimable", "Your opponent has not been away for long enough.")


def _away_ms(game: Game, color: chess.Color, now_ms: int) -> int:
    seen_ms: int = getattr(game, SEEN_COLUMNS[color])
    return now_ms - seen_ms


def _limit_ms() -> int:
    limit_s: float = settings.CHESS_ABSENCE_S
    return round(limit_s * 1000)
