"""The end of a tournament, and more rounds after it."""

from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from chess_app.games.store import break_off
from chess_app.models import Game
from chess_app.rules.ends.endings import Reason
from chess_app.tournaments.models import Entry, Pairing, Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running.locking import changing
from chess_app.tournaments.state import State
from gamehall.refusal import Refused


def finish(tournament: Tournament) -> None:
    """Under the lock: ends it as it stands. Boards without a result count for neither player."""
    pending = State(tournament).pending
    # Each game is stopped in a transaction of its own, since a hundred would hold up the hall.
    for game in Game.objects.filter(pk__in=[board.game_id for board in pending]):
        transaction.on_commit(partial(break_off, game, Reason.STOPPED))
    Pairing.objects.filter(pk__in=[board.pk for board in pending]).delete()
    # A bye is worth a point only in a round in which a game was decided.
    decided = Pairing.objects.filter(round=OuterRef("pk")).exclude(result=Result.PENDING)
    tournament.rounds.exclude(Exists(decided)).delete()
    _fix_seats(State(tournament))
    tournament.ended, tournament.next_round_ms = timezone.now(), None


def extend_to(tournament: Tournament, rounds: int) -> None:
    """Opens a Swiss or a Keizer that has ended for more rounds."""
    with changing(tournament) as state:
        if not 0 < rounds <= tournament.most_rounds:
            raise Refused("invalidArgument", "This tournament cannot have more rounds.")
        if state.tournament.ended and rounds >= state.next_round:
            state.tournament.swiss_rounds, state.tournament.ended = rounds, None
            Entry.objects.filter(event=tournament).update(seat=None)


def _fix_seats(state: State) -> None:
    """So that who has a place, and under which number, stands."""
    for entry in state.entries:
        if (seat := state.numbers.get(entry.pk)) != entry.seat:
            Entry.objects.filter(pk=entry.pk).update(seat=seat)
