"""Stores what pupils' pages tell: where they are, how a run ended, and their hand.

These functions query, and raise `Refused`.
"""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.seating.models import LEASE, Desk, Effort, stamp_of
from gamehall.seating.places import Place, find_editors, place_at
from gamehall.seating.rules import LONGEST_BREAK, Record
from gamehall.sockets import announce_change

DESKS = "desk"
BETWEEN_PAGES = timedelta(seconds=3)
"""A pupil still counts as here for this long, so that a tile doesn't flicker at every link."""
KEPT_FOR = timedelta(hours=2)


def arrive(player_id: int, socket_id: str, path: str) -> None:
    is_known = Desk.objects.filter(pk=player_id, socket=socket_id, path=path)
    if any(desk.is_taken for desk in is_known):
        return
    place = place_at(path)
    exists = place is not None and place in find_editors([place])
    with transaction.atomic():
        player, now = lock_player(Player(pk=player_id)), timezone.now()
        desk = _desk_of(player, now)
        left = min(now, desk.here_until)
        if desk.hand and now - left > LONGEST_BREAK:
            desk.hand = None
            announce_change(DESKS, player_id)
        Effort.objects.filter(pk=desk.effort_id or 0, left=None).update(left=left)
        if place and exists:
            desk.effort = effort = _effort_of(player, place, now)
            effort.record, effort.left = effort.record.after_break(effort.left or now, now), None
            effort.save()
        desk.path, desk.socket, desk.here_until = path, socket_id, now + LEASE
        desk.save()


def pupils_at(path: str) -> set[int]:
    """The ids of the pupils who have this page in front of them."""
    return {desk.pk for desk in Desk.objects.filter(path=path) if desk.is_taken}


def stay(socket_ids: Collection[str]) -> None:
    Desk.objects.filter(socket__in=socket_ids).update(here_until=timezone.now() + LEASE)


def leave(player_id: int, socket_id: str) -> None:
    """Does nothing if another of their pages has spoken since."""
    desk = Desk.objects.filter(pk=player_id, socket=socket_id)
    if desk.exists():
        desk.update(socket="", here_until=timezone.now() + BETWEEN_PAGES)


@transaction.atomic
def note_run(
    player: Player, place: Place, report_id: str, change: Callable[[Record], Record]
) -> None:
    effort = _effort_of(lock_player(player), place, timezone.now())
    if effort.report != report_id:
        effort.record, effort.report = change(effort.record), report_id
        effort.save()


@transaction.atomic
def set_hand(player: Player, *, is_up: bool) -> None:
    """A hand that is up already keeps its turn."""
    now = timezone.now()
    desk = _desk_of(lock_player(player), now)
    desk.hand = (desk.hand or now) if is_up else None
    desk.save()
    announce_change(DESKS, player.pk)


@transaction.atomic
def lower_hand_seen(player: Player, stamp: str) -> None:
    """For a teacher. A hand that has been raised anew since they saw it stays up."""
    desk = _desk_of(lock_player(player), timezone.now())
    if desk.hand and stamp_of(desk.hand) == stamp:
        set_hand(player, is_up=False)


def prune_desks() -> None:
    long_ago = timezone.now() - KEPT_FOR
    Desk.objects.filter(here_until__lt=long_ago).delete()
    Effort.objects.filter(player__desk=None).delete()
    Effort.objects.filter(left__lt=long_ago).delete()


def _desk_of(player: Player, now: datetime) -> Desk:
    return Desk.objects.filter(player=player).first() or Desk(player=player, here_until=now)


def _effort_of(player: Player, place: Place, now: datetime) -> Effort:
    game, lesson = place
    found = player.efforts.filter(game=game, lesson=lesson).first()
    return found or Effort(player=player, game=game, lesson=lesson, since=now, left=now)
