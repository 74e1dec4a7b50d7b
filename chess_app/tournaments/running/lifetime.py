"""Making a tournament, ending it, and deleting it."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from chess_app.tournaments.models import KEEP_UNPLAYED_FOR, Pairing, Round, Tournament
from chess_app.tournaments.rules.crosstable import Result
from chess_app.tournaments.running.hall_games import stop_game
from chess_app.tournaments.running.locking import changing
from gamehall.identity.models import Player
from gamehall.limits import Caller, Quota
from gamehall.refusal import Refused

MAX_SWISS_ROUNDS = 15
OPEN = Quota(capacity=200, per_owner=10)
COUNTS_AS_OPEN_FOR = timedelta(days=1)


def create_tournament(organiser: Player, caller: Caller, **choices: Any) -> Tournament:
    recent = timezone.now() - COUNTS_AS_OPEN_FOR
    held = Tournament.objects.filter(ended=None, stage=None, updated__gt=recent).aggregate(
        own=Count("pk", filter=Q(organiser=organiser)), total=Count("pk")
    )
    if not OPEN.has_room(caller, **held):
        raise Refused("tooManyRequests", "Too many tournaments are open. Try again later.")
    return Tournament.objects.create(organiser=organiser, **choices)


def end_tournament(tournament: Tournament) -> None:
    """Ends it as it stands. Boards without a result count for neither player."""
    with changing(tournament) as state:
        for board in state.pending:
            stop_game(board)
        Pairing.objects.filter(pk__in=[board.pk for board in state.pending]).delete()
        # A bye is worth a point only in a round in which a game was decided.
        decided = Pairing.objects.filter(round=OuterRef("pk")).exclude(result=Result.PENDING)
        state.tournament.rounds.exclude(Exists(decided)).delete()
        state.tournament.ended = state.tournament.ended or timezone.now()
        state.tournament.next_round_at = None


def extend_to(tournament: Tournament, rounds: int) -> None:
    """Opens a Swiss that has ended for more rounds."""
    with changing(tournament) as state:
        if tournament.is_round_robin or tournament.stage or rounds > MAX_SWISS_ROUNDS:
            raise Refused("invalidArgument", "This tournament cannot have more rounds.")
        if state.tournament.ended and rounds >= state.next_round:
            state.tournament.swiss_rounds, state.tournament.ended = rounds, None


def delete_tournament(tournament: Tournament) -> None:
    """Its games stay with their players."""
    with transaction.atomic():
        end_tournament(tournament)
        tournament.delete()


def expire_tournaments() -> None:
    """Deletes those whose `expires` has passed."""
    started = Round.objects.filter(tournament=OuterRef("pk")).exclude(started=None)
    unplayed = Tournament.objects.filter(~Exists(started), classroom=None)
    unplayed.filter(updated__lt=timezone.now() - KEEP_UNPLAYED_FOR).delete()
