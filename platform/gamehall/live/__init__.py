"""Live state: rooms, their clock, and the one registry through which they are reached."""

from django.conf import settings
from django.utils.module_loading import import_string

from gamehall.live.commands import Command
from gamehall.live.peer import Frame, Peer
from gamehall.live.registry import Registry
from gamehall.live.room import Closing, Host, Member, Room, RoomInfo
from gamehall.live.writer import Writer

__all__ = [
    "Closing",
    "Command",
    "Frame",
    "Host",
    "Member",
    "Peer",
    "Room",
    "RoomInfo",
    "rooms",
    "writer",
]

writer = Writer()
rooms: Registry = import_string(settings.ROOM_REGISTRY)(writer)
