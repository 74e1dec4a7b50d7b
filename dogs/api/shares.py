"""Each caller's share of the joins and of the private rooms."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from django.conf import settings

from dogs.live.kinds import PrivateRoom
from gamehall.limits import Caller, Quota, RateLimit
from gamehall.live import rooms
from gamehall.refusal import Refused

JOINS = RateLimit("joins", per_minute=lambda: settings.JOINS_PER_MINUTE)
LOOKS = RateLimit("looks into private sessions", per_minute=lambda: settings.JOINS_PER_MINUTE)
"""Slows the guessing of codes. It is apart from the joins, since a big screen has no player."""
PRIVATE_ROOMS = Quota(capacity=lambda: settings.DOGS_MAX_PRIVATE_SESSIONS, per_owner=10)

_opening: dict[str, str] = {}
"""The owners of the rooms that this node has allowed, and that are in no listing yet."""


@asynccontextmanager
async def allowed_to_open(key: str, caller: Caller) -> AsyncIterator[None]:
    """Ask the room within this. Raises `Refused` if that would open one private room too many."""
    if not key.startswith(PrivateRoom.key("")):
        yield
        return
    listed = await rooms.list(PrivateRoom.kind)
    owners = {room.key: room.details.get("owner") for room in listed} | _opening
    if key in owners:
        yield
        return
    own = sum(owner == caller.owner for owner in owners.values())
    if not PRIVATE_ROOMS.has_room(caller, own=own, total=len(owners)):
        raise Refused("sessionFull", "There are too many private sessions. Try again later.")
    _opening[key] = caller.owner
    try:
        yield
    finally:
        del _opening[key]
