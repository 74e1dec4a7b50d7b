"""Starting a player's one game against the engine. These functions query the database."""

from collections.abc import Callable

import chess
from django.db import transaction

from chess_app.games.queries import running_solo_game
from chess_app.games.starting import insert_game
from chess_app.games.store import LoadedGame, break_off
from chess_app.models import Game
from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Reason
from chess_app.rules.levels import Level
from chess_app.rules.match import Match, Seat
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.night.runs import find_run
from gamehall.refusal import Refused


def solo_match(
    board: chess.Board, color: chess.Color, level: Level, control: TimeControl | None = None
) -> Match:
    own, engine = Seat.with_clock(control), Seat(level)
    return Match(board, own, engine) if color == chess.WHITE else Match(board, engine, own)


@transaction.atomic
def start_solo_game(
    player: Player, match: Match, *, may_abandon: Callable[[Game], bool], stage: str = ""
) -> Game:
    """A player has one running. That of a game night is never given up for another."""
    lock_player(player)
    running = running_solo_game(player)
    if running and not LoadedGame(running).store_timeout().game.reason:
        if is_in_a_night(running):
            raise Refused(
                "nightGameRunning",
                "Your game of a game night is still running. Finish or resign it first.",
            )
        if not may_abandon(running):
            raise Refused("gameRunning", "A game is running. Send new_session=true to abandon it.")
        break_off(running, Reason.ABANDONED)
    seat = "white" if match.black.level else "black"
    return insert_game(match, source=Game.Source.SOLO, stage=stage, **{seat: player})


def is_in_a_night(game: Game) -> bool:
    """Whether it belongs to a running stage, from which its player has not been removed."""
    run = find_run(game.stage) if game.stage else None
    return run is not None and game.player_id in run.players
