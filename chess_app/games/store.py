"""Loads games for the rules and stores them again. These functions query the database.

No process keeps a game in memory. Each change reads the row, applies the rules, and writes it back
only if nobody else has written meanwhile.
"""

from collections.abc import Callable

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from chess_app import ratings
from chess_app.games import changes, hall_time
from chess_app.games.scores import record_results
from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from chess_app.rules.match import Match
from gamehall.identity.locking import lock_players
from gamehall.refusal import Refused

NOTICEABLE_WAIT_MS = 10

Action = Callable[[Match, int], None]
"""Changes a match at a given hall time, or raises `Refused`."""

game_ended = Signal()
"""Sent once with the `game`, in the transaction that ends it and holds its players' rows."""


class LoadedGame:
    """A game as it stands at this moment, which may be that its time has just run out.

    `retrying` is a copy whose write came second. If the same clock is still running, this one keeps
    its time, so that waiting for the database costs the player nothing.
    """

    def __init__(self, game: Game | None, retrying: "LoadedGame | None" = None) -> None:
        if game is None:
            raise Refused("noGame", "There is no game. Start one with POST /game.")
        self.game = game
        self.match = game.as_match()
        self.now_ms = 0
        self._read_deadline_ms = game.flag_at_ms
        if retrying and game.flag_at_ms and game.flag_at_ms == retrying._read_deadline_ms:
            self.now_ms = retrying.now_ms
            self.match.check_flag(self.now_ms)
        else:
            self.read_clock()

    def read_clock(self) -> None:
        if (
            self.game.source != Game.Source.SOLO
            or self.game.white_control
            or self.game.black_control
        ):
            self.now_ms = hall_time.now_ms()
            self.match.check_flag(self.now_ms)

    def apply(self, action: Action, **columns: object) -> bool:
        """Acts, and stores with the `columns`. False if another writer came first.

        This copy is then out of date.
        """
        action(self.match, self.now_ms)
        return self._store(columns)

    def store_timeout(self) -> "LoadedGame":
        """The same game, with a loss on time stored if there is one."""
        if self.match.ending and not self.game.reason and not self._store({}):
            return self.reload().store_timeout()
        return self

    def reload(self) -> "LoadedGame":
        return LoadedGame(Game.objects.filter(pk=self.game.pk).first())

    def _store(self, columns: dict[str, object]) -> bool:
        game = self.game
        unchanged = Game.objects.filter(pk=game.pk, revision=game.revision)
        columns |= {
            name: value
            for name, value in Game.columns_of(self.match).items()
            if value != getattr(game, name)
        }
        columns.update(revision=game.revision + 1, updated=timezone.now())
        for name, value in columns.items():
            setattr(game, name, value)
        if columns.get("flag_at_ms"):
            return self._store_starting_clock(unchanged, columns)
        if "reason" not in columns:
            return self._announce_if(unchanged.update(**columns))
        with transaction.atomic():
            players = lock_players(game.player_ids)
            if not self._announce_if(unchanged.update(**columns)):
                return False
            if game.variant.is_standard:
                record_results(game, players.values())
            ratings.rate(game)
            changes.game_began_or_ended(game)
            game_ended.send(Game, game=game)
            return True

    @transaction.atomic
    def _store_starting_clock(self, unchanged: QuerySet[Game], columns: dict[str, object]) -> bool:
        """The clock starts once the write has the lock, since nobody sees the move before that."""
        if not self._announce_if(unchanged.update(**columns)):
            return False
        now_ms = hall_time.now_ms()
        if abs(now_ms - self.now_ms) >= NOTICEABLE_WAIT_MS:
            self.now_ms = now_ms
            self.match.start_clock(now_ms)
            self.game.flag_at_ms = self.match.deadline_ms
            self.game.save(update_fields=["flag_at_ms"])
        return True

    def _announce_if(self, rows_written: int) -> bool:
        if rows_written and self.game.source != Game.Source.SOLO:
            changes.game_changed(self.game.pk)
        return bool(rows_written)


def break_off(game: Game, reason: Reason) -> None:
    """Ends a game without a result, unless it has ended or been deleted."""
    while running := Game.objects.running().filter(pk=game.pk).first():
        LoadedGame(running).apply(lambda match, now_ms: match.break_off(reason, now_ms))
