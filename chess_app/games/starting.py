"""Starting a game. These functions query the database."""

from collections.abc import Callable

from django.db import transaction

from chess_app.games import hall_time
from chess_app.games.store import LoadedGame, break_off, lock_player, running_game
from chess_app.models import Game
from chess_app.rules.endings import Reason
from chess_app.rules.match import Match
from gamehall.identity.models import Player
from gamehall.night.runs import find_run
from gamehall.refusal import Refused


@transaction.atomic
def start_game(
    player: Player, match: Match, *, may_abandon: Callable[[Game], bool], stage: str = ""
) -> Game:
    """A player has one running game. That of a game night is never given up for another."""
    if lock_player(player.pk) is None:
        raise Refused("notFound", "This player has been deleted.")
    running = running_game(player)
    if running and not LoadedGame(running).store_timeout().game.outcome:
        if is_in_a_night(running):
            raise Refused(
                "nightGameRunning",
                "Your game of a game night is still running. Finish or resign it first.",
            )
        if not may_abandon(running):
            raise Refused("gameRunning", "A game is running. Send new_session=true to abandon it.")
        break_off(running, Reason.ABANDONED)
    match.begin(hall_time.now_ms())
    return Game.objects.create(
        player=player,
        name=player.name,
        color="w" if match.color else "b",
        level=match.level.number,
        stage=stage,
        start_ms=match.clock.budget_ms if match.clock else None,
        start_fen=match.board.fen(),
        **Game.columns_of(match),
    )


def keep_one_running(guest: Player, account: Player) -> None:
    """Two players become one. The game on this device goes on, unless the other is a night's."""
    here, elsewhere = running_game(guest), running_game(account)
    if here and elsewhere:
        break_off(here if is_in_a_night(elsewhere) else elsewhere, Reason.ABANDONED)


def is_in_a_night(game: Game) -> bool:
    """Whether it belongs to a running stage, from which its player has not been removed."""
    run = find_run(game.stage) if game.stage else None
    return run is not None and game.player_id in run.players
