"""A match with its sockets: commands go in, and events go out as frames and stored rounds."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Self

from gamehall import live
from gamehall.live import Closing, Command, Host, Peer, Room
from gamehall.live.moderation import REMOVED
from gamehall.refusal import Refused
from maze.live import frames
from maze.live.announcer import Announcer
from maze.live.clients import TICKS_PER_S, Clients
from maze.live.commands import (
    ClaimWin,
    FetchReplay,
    Join,
    Leave,
    Move,
    OpenRoom,
    PendingReplay,
    Shoot,
)
from maze.live.pending_replays import PendingReplays
from maze.live.room_settings import find_settings
from maze.live.shares import check_spectator
from maze.models import PrivateRoom, Round
from maze.rounds.storing import UnsavedRound
from maze.rules.events import Finished
from maze.rules.match import Match
from maze.rules.members import Member
from maze.rules.settings import Settings


class MazeRoom(Room):
    kind = "maze"
    tick_ms = 1000 // TICKS_PER_S
    expire_after_s = 30

    def __init__(
        self,
        name: str,
        host: Host,
        settings: Settings,
        venue: Round.Venue,
        rng: Random | None = None,
    ) -> None:
        super().__init__(name, host)
        self._venue = venue
        self._owner = ""
        self._opened_at = host.now_ms()
        self.match = Match(settings, rng or Random(), now=0)
        self._clients = Clients()
        self._announcer = Announcer(self._clients, self._store)
        self._replays = PendingReplays(host)
        self._may_run_at: dict[int | str, int] = {}
        """By player, or else by socket, so that leaving and joining again shortens no death."""
        self._ticks = 0

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        return cls(name, host, *await find_settings(name, host))

    @property
    def awake(self) -> bool:
        return self.match.members.has_people()

    @property
    def now(self) -> int:
        """The protocol's `serverTime`: milliseconds since the room opened."""
        return self.host.now_ms() - self._opened_at

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if peer is None:
            return self._handle_without_socket(command)
        now, member = self.now, self._clients.member_at(peer)
        match command:
            case Move(update) if member:
                if not self.match.move(member, update, now):
                    peer.send(frames.correction(self.match.pose_of(member), update.time))
            case Shoot(start, end, view_time) if member:
                self.match.shoot(member, start, end, view_time, now)
            case ClaimWin() if not (member and self.match.race.is_at_exit(member)):
                raise not_at_exit()
            case Join():
                self._join(command, peer, now)
            case Leave() if member:
                self._note_respawn_time(member, peer, now)
                self._clients.detach(member)
                self.match.leave(member, now)
            case Move() | Shoot():
                raise not_joined()
        self._announcer.announce(self.match, now)
        return None

    def tick(self, elapsed_ms: int) -> None:
        now = self.now
        self._ticks += 1
        self.match.advance(now)
        self._announcer.announce(self.match, now)
        self._announcer.describe(self.match, self._venue, self._ticks, now)
        self._clients.send_updates(self.match.race, self._ticks, now)

    def leave(self, peer: Peer) -> None:
        if member := self._clients.member_at(peer):
            self._clients.detach(member)
            self.match.drop(member, self.now)

    def close(self, reason: Closing) -> None:
        if reason is Closing.ENDED and self._venue == Round.Venue.PRIVATE:
            self.host.write(PrivateRoom.objects.filter(code=self.name).delete)

    def members(self) -> Sequence[live.Member]:
        return [
            live.Member(str(m.id), m.name, self._doing(m), m.player_id, m.owner)
            for m in self.match.members.people()
        ]

    def remove(self, member_id: str) -> None:
        self.expel(member_id, REMOVED)

    def expel(self, member_id: str, reason: str) -> None:
        member = self.match.members[int(member_id)]
        self._clients.dismiss(member, Refused("removed", reason))
        self.match.expel(member, self.now)

    def rename(self, member_id: str, name: str) -> None:
        member = self.match.members[int(member_id)]
        self.match.members.rename(member, name)
        member.name_is_fixed = True

    def people(self) -> int:
        return sum(not member.is_spectator for member, _ in self._clients)

    def details(self) -> dict[str, Any]:
        people = self.match.members.people()
        return {
            "size": self.match.settings.size,
            "bots": self.match.settings.bots,
            "freeSeats": self.match.members.free_seats(),
            "spectators": sum(member.is_spectator for member, _ in self._clients),
            "seatedPlayers": [m.player_id for m in people if m.has_seat and m.player_id],
            "owner": self._owner,
            "owners": dict(Counter(member.owner for member in people)),
        }

    def _handle_without_socket(self, command: Command[Any]) -> PendingReplay | None:
        match command:
            case FetchReplay(round_id):
                return self._replays.get(round_id)
            case OpenRoom(owner):
                self._owner = self._owner or owner
        return None

    def _doing(self, member: Member) -> str:
        if member.held_until is not None:
            return "disconnected"
        if member.is_spectator:
            return "spectating"
        return "running" if member in self.match.race.runners else "dead"

    def _join(self, join: Join, peer: Peer, now: int) -> None:
        if not self.awake:
            # Whoever wakes a room starts a fresh round, and not one that was left half run.
            self.match = self.match.restarted(now)
        present = self._clients.member_at(peer)
        member = self._member_to_resume(join, present)
        if not join.to_play:
            others = (other for other in self.match.members.people() if other is not member)
            check_spectator(join.caller, others)
        if member:
            self.match.reenter(member, join.name, to_play=join.to_play, now=now)
            self._note_respawn_time(member, peer, now)
        else:
            member = self._admit(join, peer, now)
        member.owner = join.caller.owner
        if present and present is not member:
            self._clients.detach(present)
            self.match.leave(present, now)
        secret = self._clients.attach(member, peer, join.subscription, self.match.members)
        peer.send(frames.assignment(self.name, secret))
        self._announcer.describe_again()

    def _admit(self, join: Join, peer: Peer, now: int) -> Member:
        player_id = join.caller.player_id
        may_run_at = self._may_run_at.get(player_id or peer.id, 0)
        return self.match.enter(
            join.name, to_play=join.to_play, player_id=player_id, now=now, may_run_at=may_run_at
        )

    def _member_to_resume(self, join: Join, present: Member | None) -> Member | None:
        """A player has one seat, from whichever window. A second window may watch beside it."""
        members, player_id = self.match.members, join.caller.player_id
        own_seat = members.seat_of(player_id) if join.to_play else None
        holder = self._clients.holder_of(join.secret, members)
        # On a shared computer, a tab may still hold the secret of the player before.
        if holder and player_id not in (None, holder.player_id):
            holder = None
        return own_seat or present or holder

    def _note_respawn_time(self, member: Member, peer: Peer, now: int) -> None:
        times = self._may_run_at | {member.player_id or peer.id: member.may_run_at}
        self._may_run_at = {who: at for who, at in times.items() if at > now}

    def _store(self, finish: Finished) -> str | None:
        if not finish.anyone_ran:
            return None
        unsaved = UnsavedRound(finish, self._venue, self.name)
        self._replays.store(unsaved)
        return unsaved.round.get_absolute_url()


def not_joined() -> Refused:
    return Refused("notRunning", "Join with userRequiresGame first.")


def not_at_exit() -> Refused:
    return Refused("notAtExit", "You are not the one who reached the exit.")
