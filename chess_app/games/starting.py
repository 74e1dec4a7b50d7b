"""Starting a game between any two seats. These functions query the database."""

import chess
from django.conf import settings
from django.db import transaction

from chess_app.games import changes, hall_time
from chess_app.models import Game, new_short_key
from chess_app.ratings import require_ratable
from chess_app.rules.clock import TimeControl
from chess_app.rules.levels import Level
from chess_app.rules.match import Match, Seat
from chess_app.rules.terms import Terms
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player
from gamehall.limits import Caller, Quota
from gamehall.refusal import Refused

MAX_RUNNING = 2000
MAX_RUNNING_FOR_A_PLAYER = 20
RUNNING = Quota(capacity=MAX_RUNNING, per_owner=MAX_RUNNING_FOR_A_PLAYER)


@transaction.atomic
def create_game(
    white: Player | Level,
    black: Player | Level,
    terms: Terms,
    *,
    source: Game.Source,
    key: str = "",
    first_move_s: float | None = None,
    event_url: str = "",
) -> Game:
    """Raises `Refused`. If the engine is to move, follow with `replies.reply_soon`.

    Without `first_move_s`, a first move has the hall's usual time if there is a clock.
    """
    ids = [seat.pk for seat in (white, black) if isinstance(seat, Player)]
    players = list(lock_players(ids).values())
    if len(players) < len(ids) or any(player.banned for player in players):
        raise Refused("notFound", "This player cannot play.")
    if terms.rated:
        if len(players) < 2:
            raise Refused("notRatable", "A game against Stockfish is not rated.")
        require_ratable(*players)
    if source != Game.Source.TOURNAMENT:
        _require_room(players)
    if first_move_s is None and terms.control:
        first_move_s = settings.CHESS_FIRST_MOVE_S
    match = Match(
        chess.Board(terms.start_fen),
        _seat(white, terms.controls[0]),
        _seat(black, terms.controls[1]),
        first_move_ms=round(first_move_s * 1000) if first_move_s else None,
        rated=terms.rated,
    )
    return insert_game(
        match,
        key=key or new_short_key(),
        source=source,
        white=white if isinstance(white, Player) else None,
        black=black if isinstance(black, Player) else None,
        event_url=event_url,
    )


def insert_game(match: Match, **columns: object) -> Game:
    now_ms = hall_time.now_ms()
    match.begin(now_ms)
    game = Game.objects.create(
        white_seen_ms=now_ms,
        black_seen_ms=now_ms,
        **columns,
        **Game.setup_of(match),
        **Game.columns_of(match),
    )
    changes.game_began_or_ended(game)
    return game


def caller_for(player: Player) -> Caller:
    """Games and challenges count against their player, whichever key or browser asks."""
    return Caller("", player.pk, is_newcomer=player.is_newcomer)


def _seat(sitter: Player | Level, control: TimeControl | None) -> Seat:
    return Seat(sitter) if isinstance(sitter, Level) else Seat.with_clock(control)


def _require_room(players: list[Player]) -> None:
    running = Game.objects.live().running()
    total = running.count()
    for player in players:
        own = running.of(player.pk).count()
        if own >= MAX_RUNNING_FOR_A_PLAYER:
            raise Refused(
                "tooManyRequests",
                "%(name)s has as many games running as one player may.",
                name=player.name,
            )
        if not RUNNING.has_room(caller_for(player), own=own, total=total):
            raise Refused("tooManyRequests", "Too many games are running. Try again later.")
