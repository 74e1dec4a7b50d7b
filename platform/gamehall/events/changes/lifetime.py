"""Ending an event, and deleting it."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from gamehall.events.changes.locking import changing
from gamehall.events.formats import format_of
from gamehall.events.models import KEEP_UNPLAYED_FOR, Event
from gamehall.refusal import Refused


def end_event(event: Event) -> None:
    """Ends it as it stands."""
    with changing(event) as locked:
        if not locked.ended:
            format_of(locked).end(locked)


@transaction.atomic
def delete_event(event: Event) -> None:
    """Its games stay with their players."""
    for each in (*event.parts.all(), event):
        if not each.ended:
            end_event(each)
    Event.objects.filter(pk=event.pk).delete()


def prune_events() -> None:
    """Deletes those whose `expires` has passed."""
    unplayed = Event.objects.filter(played=False, classroom=None, part_of=None)
    expired = unplayed.filter(updated__lt=timezone.now() - KEEP_UNPLAYED_FOR)
    for pk in list(expired.values_list("pk", flat=True)):
        with transaction.atomic():
            # Deleting by itself would not wait for a change that is under way.
            for event in expired.filter(pk=pk).select_for_update():
                event.delete()


def store_missing_places() -> None:
    """A migration cannot rank the events that had ended before it, but any change does."""
    unplaced = Event.objects.filter(played=True).exclude(ended=None)
    for event in unplaced.exclude(entrants__points__isnull=False):
        with suppress(Refused), changing(event):
            pass
