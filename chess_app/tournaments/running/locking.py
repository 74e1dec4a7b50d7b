"""The one way into a tournament for those who change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from chess_app.tournaments.models import Tournament
from chess_app.tournaments.state import State
from gamehall.events import changes


@contextmanager
def changing(tournament: Tournament) -> Iterator[State]:
    """Gives the locked state. Its `tournament` is saved afterwards."""
    with changes.changing(tournament) as locked:
        yield State(locked)
