"""The one way into an event for those who change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from gamehall.events.access import no_such_event
from gamehall.events.formats import E, format_of
from gamehall.events.live.feeds import call_feed, class_feed, event_feed
from gamehall.events.models import Entrant, Event
from gamehall.identity.locking import lock_players
from gamehall.refusal import Refused


@contextmanager
def changing(event: E, *player_ids: int) -> Iterator[E]:
    """A transaction that gives the event afresh, as its own subclass, and saves it afterwards.

    It locks the entrants' players, any others that are named, and the event. Every page that
    follows the event hears of the change once it is committed.
    """
    with transaction.atomic():
        lock_players([*player_ids, *event.entrants.values_list("player", flat=True)])
        with changing_for_player(event) as locked:
            yield locked


@contextmanager
def changing_for_player(event: E, *, names_only: bool = False) -> Iterator[E]:
    """`changing` within a transaction that has locked a player, and so may lock no others.

    `names_only` says that no place changes if the event has ended, which spares ranking it again.
    """
    # The update is what takes the row's lock.
    Event.objects.filter(pk=event.pk).update(updated=timezone.now())
    if (locked := event.reread()) is None:
        raise no_such_event()
    if names_only and locked.ended:
        yield locked
        event_feed.changed(locked.pk)
        return
    had_ended, calls = locked.ended, format_of(locked).calls(locked)
    yield locked
    if locked.ended and not had_ended:
        locked.entrants.filter(player__banned=True).update(status=Entrant.Status.REMOVED)
    if had_ended and not locked.ended:
        locked.abandoned = False
    locked.played = locked.played or bool(format_of(locked).on_record(locked))
    locked.save()
    if locked.ended or had_ended:
        _store_places(locked)
    called = {player for player, _ in calls.items() ^ format_of(locked).calls(locked).items()}
    locked.entrants.filter(player__in=called).update(is_busy=False)
    for player_id in called:
        call_feed.changed(player_id)
    if locked.classroom_id and locked.ended != had_ended:
        class_feed.changed(locked.classroom_id)
    event_feed.changed(locked.pk)


def _store_places(event: Event) -> None:
    """Takes them away again from an event that has been reopened."""
    event.entrants.update(place=None, points=None)
    if event.ended and event.played:
        standings = format_of(event).report(event).standings
        # `bulk_update` would take longer to build its statement.
        for row in standings:
            Entrant.objects.filter(pk=row.id).update(place=row.place, points=row.points)


def refuse_if_over(event: Event) -> None:
    if event.ended:
        raise Refused("eventOver", "%(title)s is over.", title=event.title)
