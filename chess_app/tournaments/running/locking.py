"""The one way into a tournament for those who change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from chess_app.tournaments.models import Tournament
from chess_app.tournaments.reports.feeds import announce_change
from chess_app.tournaments.running.settling import settle, unsettle
from chess_app.tournaments.state import State
from gamehall.refusal import Refused


@contextmanager
def changing(tournament: Tournament) -> Iterator[State]:
    """Gives the locked state. Afterwards its `tournament` is saved, and the sockets are told."""
    with transaction.atomic():
        locked = Tournament.objects.select_for_update().filter(pk=tournament.pk).first()
        if locked is None:
            raise Refused("notFound", "This tournament has been deleted.")
        had_ended = locked.ended
        yield State(locked)
        if locked.ended and not had_ended:
            settle(locked)
        elif had_ended and not locked.ended:
            unsettle(locked)
        locked.updated = timezone.now()
        locked.save()
        announce_change(locked.pk)


def refuse_if_over(tournament: Tournament) -> None:
    if tournament.ended:
        raise Refused("tournamentOver", "This tournament is over.")
