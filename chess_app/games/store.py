"""Loads games for the rules and stores them again. These functions query the database.

No process keeps a game in memory. Each change reads the row, applies the rules, and writes it back
only if nobody else has written meanwhile.
"""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from chess_app.games import hall_time
from chess_app.games.scores import record_result
from chess_app.models import Game
from chess_app.rules.endings import Reason
from chess_app.rules.match import Match
from gamehall.identity.models import Player
from gamehall.refusal import Refused

Action = Callable[[Match, int], None]
"""Changes a match at a given hall time, or raises `Refused`."""


class LoadedGame:
    """A game as it stands at this moment, which may be that its time has just run out."""

    def __init__(self, game: Game | None) -> None:
        if game is None:
            raise Refused("noGame", "There is no game. Start one with POST /game.")
        self.game = game
        self.match = game.as_match()
        self.now_ms = 0
        self.read_clock()

    def read_clock(self) -> None:
        if self.match.clock:
            self.now_ms = hall_time.now_ms()
            self.match.check_flag(self.now_ms)

    def apply(self, action: Action) -> bool:
        """Acts and stores. False if another writer came first: this copy is then out of date."""
        action(self.match, self.now_ms)
        return self._store()

    def store_timeout(self) -> "LoadedGame":
        """The same game, with a loss on time stored if there is one."""
        if self.match.ending and not self.game.outcome and not self._store():
            return self.reload().store_timeout()
        return self

    def reload(self) -> "LoadedGame":
        return LoadedGame(Game.objects.filter(pk=self.game.pk).first())

    def _store(self) -> bool:
        game = self.game
        unchanged = Game.objects.filter(pk=game.pk, revision=game.revision)
        columns = Game.columns_of(self.match)
        columns.update(revision=game.revision + 1, updated=timezone.now())
        for name, value in columns.items():
            setattr(game, name, value)
        if not self.match.ending:
            return bool(unchanged.update(**columns))
        with transaction.atomic():
            # Every writer locks the player's row before the game's, or PostgreSQL could deadlock.
            player = lock_player(game.player_id)
            if not (player and unchanged.update(**columns)):
                return False
            record_result(game, player)
            return True


def lock_player(player_id: int) -> Player | None:
    """Makes others who start or end this player's games wait. None if the player is deleted."""
    return Player.objects.select_for_update().filter(pk=player_id).first()


def running_game(player: Player | None) -> Game | None:
    return player.chess_games.filter(outcome=Game.Outcome.RUNNING).last() if player else None


def latest_game(player: Player | None) -> Game | None:
    """The running game, or else the last to end. After a merge, neither need be the newest."""
    return running_game(player) or (player and player.chess_games.order_by("updated", "pk").last())


def break_off(game: Game, reason: Reason) -> None:
    """Ends a game without a result, unless it has ended or been deleted."""
    while running := Game.objects.running().filter(pk=game.pk).first():
        LoadedGame(running).apply(lambda match, now_ms: match.break_off(reason, now_ms))
