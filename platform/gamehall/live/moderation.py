"""The commands that every room understands."""

from typing import ClassVar

from gamehall.live.commands import Command, Reply
from gamehall.live.room import Member, Room


class Moderation(Command[Reply]):
    keeps_room_open = False
    waits_for_writes: ClassVar[bool] = False
    """Whether the reply waits until all that the room has written so far is stored."""


class ListMembers(Moderation[list[Member]]):
    pass


class RemoveMember(Moderation[None]):
    member_id: str


class EjectPlayer(Moderation[None]):
    """Remove every member that belongs to a hall player."""

    waits_for_writes = True
    player_id: int


class EjectOwner(Moderation[None]):
    owner: str


class RenamePlayer(Moderation[None]):
    player_id: int
    name: str


class EndRoom(Moderation[None]):
    pass


def moderate(room: Room, command: object) -> list[Member] | None:
    members = list(room.members())
    match command:
        case ListMembers():
            return members
        case RemoveMember(member_id) if any(member.id == member_id for member in members):
            room.remove(member_id)
        case EjectPlayer(player_id):
            for member in members:
                if member.player_id == player_id:
                    room.remove(member.id)
        case EjectOwner(owner):
            for member in members:
                if member.owner == owner:
                    room.remove(member.id)
        case RenamePlayer(player_id, name):
            for member in members:
                if member.player_id == player_id:
                    room.rename(member.id, name)
        case EndRoom():
            room.host.end()
    return None
