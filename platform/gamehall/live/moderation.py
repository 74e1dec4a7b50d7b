"""The commands that every room understands."""

from typing import ClassVar

from gamehall.live.commands import Command, Reply
from gamehall.live.room import Member, Room
from gamehall.refusal import gettext_noop

REMOVED = gettext_noop("You have been removed from the room.")


class Moderation(Command[Reply]):
    keeps_room_open = False
    waits_for_writes: ClassVar[bool] = False
    """Whether the reply waits until all that the room has written so far is stored."""


class ListMembers(Moderation[list[Member]]):
    pass


class RemoveMember(Moderation[None]):
    member_id: str
    reason: str = REMOVED


class EjectPlayer(Moderation[None]):
    """Remove every member that belongs to a hall player."""

    waits_for_writes = True
    player_id: int
    reason: str


class EjectOwner(Moderation[None]):
    owner: str
    reason: str


class ExcusePlayers(Moderation[None]):
    player_ids: frozenset[int]
    reason: str


class RenamePlayer(Moderation[None]):
    player_id: int
    name: str


class EndRoom(Moderation[None]):
    pass


def moderate(room: Room, command: object) -> list[Member] | None:
    members = list(room.members())
    if isinstance(command, EndRoom):
        room.host.end()
    for member in members:
        match command:
            case RemoveMember(member.id) | EjectPlayer(member.player_id) | EjectOwner(member.owner):
                room.expel(member.id, command.reason)
            case ExcusePlayers(player_ids, reason) if member.player_id in player_ids:
                room.excuse(member.id, reason)
            case RenamePlayer(member.player_id, name):
                room.rename(member.id, name)
    return members if isinstance(command, ListMembers) else None
