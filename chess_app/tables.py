"""Games between the database and the rules. These functions query the database.

No process keeps a game in memory. Each change reads the row, applies the rules, and writes it back
only if nobody else has written meanwhile.
"""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from chess_app import hall_time
from chess_app.models import Game
from chess_app.rules.endings import Reason
from chess_app.rules.match import Match
from chess_app.scores import record_result
from gamehall.identity.models import Player
from gamehall.refusal import Refused

Action = Callable[[Match, int], None]
"""Changes a match at a given hall time, or raises `Refused`."""


class Table:
    """A game as it stands at this moment, which may be that its time has just run out."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.match = game.as_match()
        self.now_ms = 0
        self.look_at_clock()

    def look_at_clock(self) -> None:
        if self.match.clock:
            self.now_ms = hall_time.now_ms()
            self.match.check_flag(self.now_ms)

    def apply(self, action: Action) -> bool:
        """Acts and stores. False if another writer came first: this table is then out of date."""
        action(self.match, self.now_ms)
        return self._store()

    def settle(self) -> "Table":
        """The same game, with a loss on time stored if there is one."""
        if self.match.ending and not self.game.outcome and not self._store():
            return self.reopen().settle()
        return self

    def reopen(self) -> "Table":
        return _table_of(Game.objects.filter(pk=self.game.pk).first())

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
            # The player's row first, as everywhere, or PostgreSQL could deadlock.
            lock(game.player_id)
            if stored := bool(unchanged.update(**columns)):
                record_result(game)
            return stored


def lock(player_id: int) -> None:
    """Makes others who start or end this player's games wait for the transaction."""
    Player.objects.select_for_update().filter(pk=player_id).exists()


def latest_game(player: Player | None) -> Game | None:
    return Game.objects.filter(player=player).order_by("pk").last() if player else None


def latest_table(player: Player | None) -> Table:
    return _table_of(latest_game(player))


def break_off(game: Game, reason: Reason) -> None:
    table = Table(game)
    while not table.game.outcome:
        if not table.apply(lambda match, now_ms: match.break_off(reason, now_ms)):
            table = table.reopen()


@transaction.atomic
def open_game(player: Player, match: Match, *, abandon: bool, stage: str = "") -> Game:
    """Begins `match`. A player has one running game, and gives it up only if `abandon` is set."""
    lock(player.pk)
    for running in Game.objects.running().filter(player=player):
        if not abandon and not Table(running).match.ending:
            raise Refused("gameRunning", "A game is running. Send new_session=true to abandon it.")
        break_off(running, Reason.ABANDONED)
    match.begin(hall_time.now_ms())
    return Game.objects.create(
        player=player,
        name=player.name,
        color="w" if match.color else "b",
        level=match.level.number,
        stage=stage,
        start_fen=match.board.fen(),
        **Game.columns_of(match),
    )


def _table_of(game: Game | None) -> Table:
    if game is None:
        raise Refused("noGame", "There is no game. Start one with POST /game.")
    return Table(game)
