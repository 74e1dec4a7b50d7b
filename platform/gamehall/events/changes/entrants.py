"""Who is in an event, and under what name."""

from collections.abc import Iterable
from typing import Any

from gamehall.events.changes.locking import changing, changing_for_player, refuse_if_over
from gamehall.events.formats import format_of
from gamehall.events.models import Entrant, Event
from gamehall.events.names import free_name, is_free, parse_typed_name
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.identity.players import choose_name
from gamehall.limits import Caller, has_seat
from gamehall.refusal import Refused

Status = Entrant.Status
NO_RESERVE = Caller("")
"""Stands in for whoever is entered by someone else."""


def join(event: Event, player: Player, caller: Caller = NO_RESERVE) -> Entrant:
    """By the player's own wish. Joining again brings back one who had withdrawn."""
    with changing(event, player.pk) as locked:
        return enter(locked, player, caller)


def enter(event: Event, player: Player, caller: Caller) -> Entrant:
    """`join` within a `changing` that has named the player."""
    player = lock_player(player)
    entrant = event.entrants.filter(player=player).first()
    if entrant is None:
        refuse_if_closed(event, player)
        has_come = caller.is_established or player.user_id is not None
        return add_entrant(event, caller, player=player, has_come=has_come)
    if entrant.status == Status.REMOVED:
        raise Refused("forbidden", "The organiser has removed you.")
    if not (event.ended or event.part_of_id):
        entrant.status = Status.PLAYING
        take_hall_name(event, entrant, player)
        save_entrant(event, entrant)
    return entrant


def refuse_if_closed(event: Event, player: Player | None) -> None:
    """For someone who has not entered yet. The owner may enter an event that is locked."""
    refuse_if_over(event)
    if player and player.is_bot:
        raise Refused("forbidden", "Bot accounts cannot take part.")
    if event.part_of_id or (event.locked and not (player and player.pk == event.owner_id)):
        raise Refused("forbidden", "Nobody new can join. Ask the organiser to let you in.")


def add_entrant(
    event: Event, caller: Caller = NO_RESERVE, *, player: Player | None = None, **fields: Any
) -> Entrant:
    """Within `changing`. `fields` go to `Format.new_entrant`. Without a player, give a `name`."""
    refuse_if_over(event)
    _make_room(event, caller)
    entrant = format_of(event).new_entrant(player, event=event, **fields)
    entrant.name = free_name(entrant.name or (player.name if player else ""), _names(event))
    save_entrant(event, entrant)
    return entrant


def set_status(event: Event, entrant_id: int, status: Status, *, own: bool = False) -> None:
    """With `own`, the player asks. After the end, the organiser can still strike someone out.

    A player has one status in an event and in its parts.
    """
    if whole := event.part_of:
        for twin in whole.entrants.filter(player__entries=entrant_id, player__entries__event=event):
            set_status(whole, twin.pk, status, own=own)
        return
    with changing(event) as locked:
        entrant = locked.entrants.filter(pk=entrant_id).first()
        if entrant is None or entrant.status == status:
            return
        if own and entrant.status == Status.REMOVED:
            raise Refused("forbidden", "The organiser has removed you.")
        needs_their_wish = not (own or format_of(locked).may_bring_back(locked, entrant))
        if status == Status.PLAYING and needs_their_wish:
            if entrant.status == Status.WITHDRAWN:
                raise Refused(
                    "forbidden",
                    "Results here count for their account, "
                    "so %(name)s has to press “Come back” on this page.",
                    name=entrant.shown_name,
                )
            status = Status.WITHDRAWN
        if Status.REMOVED not in (entrant.status, status):
            refuse_if_over(locked)
        elif entrant.status == Status.REMOVED and not locked.ended:
            _make_room(locked, Caller("", entrant.player_id))
        entrant.status = status
        save_entrant(locked, entrant)


def clear_absent(event: Event) -> None:
    """Drops those who have never had a page open, as after a loop has joined."""
    with changing(event) as locked:
        absent = locked.entrants.filter(has_come=False, status=Status.PLAYING)
        absent.exclude(pk__in=format_of(locked).on_record(locked)).delete()


def rename_entrant(event: Event, entrant_id: int, typed: str, *, may_overrule: bool) -> None:
    """With `may_overrule`, also someone whose name a teacher or a moderator has chosen."""
    with changing(event) as locked:
        entrant = locked.entrants.filter(pk=entrant_id).exclude(name="").first()
        if entrant is None:
            return
        if entrant.player and entrant.player.name_locked and not may_overrule:
            raise Refused("forbidden", "Only a teacher or a moderator can change this name.")
        name = choose_name(typed) if entrant.player else parse_typed_name(typed)
        if not is_free(name, _names(locked, apart_from=entrant)):
            raise Refused("nameTaken", "Someone here is called %(name)s already.", name=name)
        entrant.name, entrant.name_locked = name, True
        save_entrant(locked, entrant)


def take_hall_name(event: Event, entrant: Entrant, player: Player) -> None:
    """Unless the organiser has chosen their name. It is they who get a number, and nobody else."""
    if not entrant.name_locked:
        entrant.name = free_name(player.name, _names(event, apart_from=entrant))


def save_entrant(event: Event, entrant: Entrant) -> None:
    """Within `changing`. The events that are part of this one follow it."""
    was = event.entrants.filter(pk=entrant.pk).values_list("status", flat=True).first()
    entrant.save()
    format_of(event).entrant_changed(event, entrant, was)
    in_parts = Entrant.objects.filter(event__part_of=event, player=entrant.player_id or 0)
    for twin in in_parts.select_related("event"):
        with changing_for_player(twin.event, names_only=True) as part:
            twin.name, twin.status = entrant.name, twin.status if part.ended else entrant.status
            save_entrant(part, twin)


def _names(event: Event, apart_from: Entrant | None = None) -> Iterable[str]:
    others = event.entrants.exclude(pk=apart_from.pk) if apart_from else event.entrants
    return others.values_list("name", flat=True)


def _make_room(event: Event, caller: Caller) -> None:
    """In a full event, someone who withdrew with nothing on record gives way."""
    kind, seated = format_of(event), event.entrants.exclude(status=Status.REMOVED)
    if has_seat(caller, taken=seated.exclude(name="").count(), capacity=kind.capacity):
        return
    idle = seated.filter(status=Status.WITHDRAWN).exclude(pk__in=kind.on_record(event)).first()
    if idle is None:
        raise Refused("eventFull", "It is full: it holds %(most)s players.", most=kind.capacity)
    idle.delete()
