"""Starting a game between any two seats. These functions query the database."""

from collections.abc import Iterable

import chess
from django.conf import settings
from django.db import transaction

from chess_app.games import changes, hall_time
from chess_app.games.admission import refuse_bots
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
) -> Game:
    """Raises `Refused`. If the engine is to move, follow with `replies.reply_soon`."""
    ids = [seat.pk for seat in (white, black) if isinstance(seat, Player)]
    players = list(lock_players(ids).values())
    if len(players) < len(ids) or any(player.banned for player in players):
        raise Refused("notFound", "This player cannot play.")
    refuse_bots(players, terms.variant)
    if terms.rated:
        if len(players) < 2:
            raise Refused("notRatable", "A game against Stockfish is not rated.")
        require_ratable(*players)
    _require_room(players)
    first_move_s = settings.CHESS_FIRST_MOVE_S if terms.control else None
    return insert_game(
        new_match(white, black, terms, first_move_s),
        key=key or new_short_key(),
        source=source,
        white=white if isinstance(white, Player) else None,
        black=black if isinstance(black, Player) else None,
    )


def new_match(
    white: Player | Level, black: Player | Level, terms: Terms, first_move_s: float | None
) -> Match:
    return Match(
        chess.Board(terms.start_fen),
        _seat(white, terms.controls[0]),
        _seat(black, terms.controls[1]),
        first_move_ms=round(first_move_s * 1000) if first_move_s else None,
        rated=terms.rated,
        variant=terms.variant,
    )


def insert_game(match: Match, **columns: object) -> Game:
    return insert_games([(match, columns)])[0]


def insert_games(matches: Iterable[tuple[Match, dict[str, object]]]) -> list[Game]:
    """Begins them at one moment, each with its other columns. The caller has locked the players."""
    now_ms, games = hall_time.now_ms(), []
    for match, columns in matches:
        match.begin(now_ms)
        seen = {"white_seen_ms": now_ms, "black_seen_ms": now_ms}
        games.append(Game(**seen, **columns, **Game.setup_of(match), **Game.columns_of(match)))
    for game in Game.objects.bulk_create(games):
        changes.game_began_or_ended(game)
    return games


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
