"""What becomes of events when a player is renamed, logs in or is deleted."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from gamehall.events.changes.entrants import save_entrant, take_hall_name
from gamehall.events.changes.locking import changing_for_player
from gamehall.events.formats import format_of
from gamehall.events.models import Entrant, Event
from gamehall.identity.models import Player

Status = Entrant.Status


def rename_entrants(player: Player) -> None:
    """A moderator's name overrules an organiser's, and is the only one to show after the end."""
    shows_in = Q() if player.name_locked else Q(ended=None)
    for event in _lock(_entered_by(player) & Q(part_of=None) & shows_in):
        with changing_for_player(event, names_only=True) as locked:
            for entrant in locked.entrants.filter(player=player):
                entrant.name_locked &= not player.name_locked
                take_hall_name(locked, entrant, player)
                save_entrant(locked, entrant)


def merge_entrants(guest: Player, into: Player) -> None:
    """Of two entrants in one event, one goes as if its player were deleted. A removal holds."""
    for event in _lock(_entered_by(guest)):
        with changing_for_player(event) as locked:
            format_of(locked).merge_players(locked, guest.pk, into.pk)
            on_record = format_of(locked).on_record(locked)
            both = locked.entrants.filter(player__in=[guest, into])
            kept, *spares = sorted(both, key=lambda e: (e.pk not in on_record, e.player != into))
            for spare in spares:
                if spare.status == Status.REMOVED and not locked.ended:
                    kept.status = Status.REMOVED
                _forget(locked, spare)
            kept.player = into
            save_entrant(locked, kept)


def forget_in_ended_events(player: Player) -> Iterator[None]:
    """The steps that leave `forget_player` only the events that are running."""
    ended = Event.objects.filter(_entered_by(player)).exclude(ended=None).select_for_update()
    while event := ended.order_by("pk").first():
        _forget_in(event, player)
        yield


def forget_player(player: Player) -> None:
    """Their name goes, and all that is others' stays. An event that nobody else can run ends."""
    ending = list(events_ending_with(player))
    for event in _lock(_entered_by(player) | Q(pk__in=[each.pk for each in ending])):
        _forget_in(event, player, and_end=event in ending)
    player.events.filter(classroom=None, entrants=None).delete()


def events_ending_with(*players: Player) -> QuerySet[Event]:
    """Those that end if these players are deleted."""
    return Event.objects.filter(owner__in=players, classroom=None, ended=None, part_of=None)


def _entered_by(player: Player) -> Q:
    return Q(pk__in=player.entries.values("event"))


def _lock(events: Q) -> QuerySet[Event]:
    """Leaves out one that is being deleted."""
    return Event.objects.filter(events).select_for_update().order_by("pk")


def _forget_in(event: Event, player: Player, *, and_end: bool = False) -> None:
    with changing_for_player(event, names_only=True) as locked:
        for entrant in locked.entrants.filter(player=player):
            _forget(locked, entrant)
        if and_end and not locked.ended:
            locked.abandoned = True
            format_of(locked).end(locked)


def _forget(event: Event, entrant: Entrant) -> None:
    """One who has a place stays without a name, so that nobody else's place changes."""
    has_place = event.ended or entrant.pk in format_of(event).on_record(event)
    if not event.ended and entrant.status != Status.REMOVED:
        entrant.status = Status.REMOVED if entrant.is_banned else Status.WITHDRAWN
    entrant.player, entrant.name = None, ""
    save_entrant(event, entrant)
    if not has_place:
        entrant.delete()
