"""Live state: rooms, their clock, and the one registry through which they are reached."""

from django.conf import settings

from gamehall.live.commands import Command
from gamehall.live.peer import Peer
from gamehall.live.registry import Registry
from gamehall.live.room import Closing, Host, Member, Room, RoomInfo
from gamehall.live.writer import Writer

__all__ = ["Closing", "Command", "Host", "Member", "Peer", "Room", "RoomInfo", "rooms", "writer"]


def _make_registry(writer: Writer) -> Registry:
    if not settings.REDIS_URL:
        return Registry(writer)
    # Its libraries come with the extra gamehall[cluster].
    from gamehall.cluster.registry import ClusterRegistry

    return ClusterRegistry(writer, settings.REDIS_URL)


writer = Writer()
rooms = _make_registry(writer)
