"""What the rooms of both modes share: their clock, their sockets, and their part in the admin."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any

from gamehall import live
from gamehall.live import Closing, Host, Room
from gamehall.live.moderation import REMOVED
from gamehall.refusal import Refused
from maze.live.clients import TICKS_PER_S, Clients
from maze.live.commands import Join
from maze.models import PrivateRoom, Round
from maze.rules.members import Member, Members

OUTAGE_MS = 2_000
"""A gap between two ticks that is longer than this means that the server stood still."""


class RunnersRoom(Room):
    tick_ms = 1000 // TICKS_PER_S
    expire_after_s = 30

    def __init__(self, name: str, host: Host, venue: Round.Venue) -> None:
        super().__init__(name, host)
        self._venue = venue
        self._owner = ""
        self._opened_at = host.now_ms()
        self._clients = Clients()
        self._ticks = 0

    @property
    @abstractmethod
    def roster(self) -> Members: ...

    @abstractmethod
    def _is_alive(self, member: Member) -> bool: ...

    @property
    def awake(self) -> bool:
        return self.roster.has_people()

    @property
    def now(self) -> int:
        """The protocol's `serverTime`: milliseconds since the room opened."""
        return self.host.now_ms() - self._opened_at

    def close(self, reason: Closing) -> None:
        if reason is Closing.ENDED and self._venue == Round.Venue.PRIVATE:
            self.host.write(PrivateRoom.objects.filter(code=self.name).delete)

    def members(self) -> Sequence[live.Member]:
        return [
            live.Member(str(m.id), m.name, self._doing(m), m.player_id, m.owner)
            for m in self.roster.people()
        ]

    def remove(self, member_id: str) -> None:
        self.expel(member_id, REMOVED)

    def people(self) -> int:
        return sum(not member.is_spectator for member, _ in self._clients)

    def details(self) -> dict[str, Any]:
        people = self.roster.people()
        return {
            "freeSeats": self.roster.free_seats(),
            "spectators": sum(member.is_spectator for member, _ in self._clients),
            "seatedPlayers": [m.player_id for m in people if m.has_seat and m.player_id],
            "owner": self._owner,
            "owners": dict(Counter(member.owner for member in people)),
        }

    def _doing(self, member: Member) -> str:
        if member.held_until is not None:
            return "disconnected"
        if member.is_spectator:
            return "spectating"
        return "running" if self._is_alive(member) else "dead"

    def _member_to_resume(self, join: Join, present: Member | None) -> Member | None:
        """A player has one seat, from whichever window. A second window may watch beside it."""
        members, player_id = self.roster, join.caller.player_id
        own_seat = members.seat_of(player_id) if join.to_play else None
        holder = self._clients.holder_of(join.secret, members)
        # On a shared computer, a tab may still hold the secret of the player before.
        if holder and player_id not in (None, holder.player_id):
            holder = None
        return own_seat or present or holder


def not_joined() -> Refused:
    return Refused("notRunning", "Join with userRequiresGame first.")
