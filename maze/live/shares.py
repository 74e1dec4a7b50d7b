"""Caps on what one owner holds, so that a loop leaves rooms and seats for the rest of the class."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.conf import settings

from gamehall.limits import Caller, Quota
from gamehall.refusal import Refused
from maze.rules.members import Member

MAX_SPECTATORS = 200

PRIVATE_ROOMS = Quota(capacity=lambda: settings.MAZE_MAX_PRIVATE_ROOMS, per_owner=5)
PRIVATE_BOTS = Quota(capacity=lambda: settings.MAZE_MAX_PRIVATE_BOTS, per_owner=45)
PUBLIC_ROOMS = Quota(capacity=lambda: settings.MAZE_MAX_PUBLIC_ROOMS, per_owner=8)
"""The capacity counts rooms. An owner's share counts its runners and spectators in all of them."""
SPECTATORS = Quota(capacity=MAX_SPECTATORS, per_owner=8)
"""Of one room."""


class Holding(NamedTuple):
    """An open private room, which is charged to whoever opened it."""

    owner: str
    bots: int


def check_private_room(caller: Caller, bots: int, others: Sequence[Holding]) -> None:
    """Raises `Refused` if the caller may not open another room with so many bots."""
    own = [holding for holding in others if holding.owner == caller.owner]
    try:
        fits = PRIVATE_ROOMS.has_room(caller, own=len(own), total=len(others))
        if bots:
            own_bots, all_bots = (sum(held.bots for held in some) for some in (own, others))
            fits = fits and PRIVATE_BOTS.has_room(caller, own=own_bots, total=all_bots, wanted=bots)
    except Refused as refusal:
        raise Refused(
            "hallFull", "You have too many rooms open. A room closes 30 s after it empties."
        ) from refusal
    if not fits:
        raise Refused("hallFull", "Too many private rooms are in use. Try again in a minute.")


def may_enter_public_room(caller: Caller, number: int, *, places_held: int) -> bool:
    """The rooms with the highest numbers are the reserve."""
    try:
        return PUBLIC_ROOMS.has_room(caller, own=places_held, total=number - 1)
    except Refused as refusal:
        raise _in_too_many_places() from refusal


def check_spectator(caller: Caller, others: Iterable[Member]) -> None:
    """Raises `Refused` if the caller may not watch beside these members."""
    owners = [member.owner for member in others if not member.has_seat]
    try:
        fits = SPECTATORS.has_room(caller, own=owners.count(caller.owner), total=len(owners))
    except Refused as refusal:
        raise _in_too_many_places() from refusal
    if not fits:
        raise Refused("roomFull", "This room has no space for another spectator.")


def _in_too_many_places() -> Refused:
    return Refused("roomFull", "You are in the maze in too many windows. Close one first.")
