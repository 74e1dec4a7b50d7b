"""Who plays in a stage, and in which game. These functions query the database."""

import chess
from django.db import transaction

from chess_app.boards import GAME
from chess_app.games.solo import solo_match, start_solo_game
from chess_app.models import Game
from chess_app.rules.levels import LEVELS
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.night.runs import find_run, running_stages
from gamehall.night.stages import StageRun
from gamehall.refusal import Refused


def find_challenge(key: str) -> StageRun | None:
    """The running stage with this key, if it is one of chess."""
    run = find_run(key)
    return run if run and running_stages().filter(key=key, game=GAME).exists() else None


@transaction.atomic
def take_seat(run: StageRun, player: Player) -> None:
    """Begins the player's game of this stage, unless they have had it."""
    lock_player(player)
    if player.pk in run.players and not Game.objects.of(player.pk).filter(stage=run.key).exists():
        match = solo_match(chess.Board(), chess.WHITE, LEVELS[run.settings["level"]])
        start_solo_game(player, match, may_abandon=lambda _: True, stage=run.key)


def refuse_if_removed(game: Game) -> None:
    """A removed player's game stands still, and goes on if they come back."""
    run = find_run(game.stage) if game.stage else None
    if run and game.player_id in run.removed:
        raise Refused("forbidden", "You are no longer in this night.")


def games_of(run: StageRun) -> list[Game]:
    """The stage's games, without those of players who are removed or banned."""
    games = Game.objects.filter(stage=run.key, white__in=run.players, white__banned=False)
    return list(games.select_related("white").order_by("pk"))


def is_everyone_done(run: StageRun) -> bool:
    """Nobody waits for a player who is removed, banned or deleted."""
    players = Player.objects.filter(pk__in=run.players, banned=False)
    done = Game.objects.over().filter(stage=run.key)
    return players.exists() and not players.exclude(chess_games_as_white__in=done).exists()
