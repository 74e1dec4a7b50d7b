"""Stores who had a place at a tournament's end, and their names, so that both stand."""

from chess_app.tournaments.models import Entry, Tournament
from chess_app.tournaments.rules.names import number_namesakes
from chess_app.tournaments.state import State


def settle(tournament: Tournament) -> None:
    field = State(tournament).field_in_play()
    for seat, entry in field.items():
        entry.seat = seat
    tournament.entries.update(seat=None)
    Entry.objects.bulk_update(field.values(), ["seat"])
    give_final_names(tournament)


def unsettle(tournament: Tournament) -> None:
    """For a Swiss that is opened for more rounds."""
    tournament.entries.update(seat=None, final_name="")


def give_final_names(tournament: Tournament) -> None:
    """To those who have none. The banned come last, since their names were not shown."""
    entries = sorted(tournament.entries.select_related("player"), key=lambda e: e.is_banned)
    unnamed = [entry for entry in entries if entry.own_name and not entry.final_name]
    taken = [entry.final_name for entry in entries]
    names = number_namesakes({entry.pk: entry.own_name for entry in unnamed}, taken)
    for entry in unnamed:
        # The player is in the filter so that one who was deleted since the read gets no name.
        Entry.objects.filter(pk=entry.pk, player=entry.player).update(final_name=names[entry.pk])
