"""The commands that every room understands."""

from gamehall.live.commands import Command
from gamehall.live.room import Member, Room


class ListMembers(Command[list[Member]]):
    pass


class RemoveMember(Command[None]):
    member_id: str


class EjectPlayer(Command[None]):
    """Remove every member that belongs to a hall player."""

    player_id: int


class EndRoom(Command[None]):
    pass


Moderation = (ListMembers, RemoveMember, EjectPlayer, EndRoom)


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
        case EndRoom():
            room.host.end()
    return None
