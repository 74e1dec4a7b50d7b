"""A match with its sockets: commands go in, and events go out as frames and stored rounds."""

from random import Random
from typing import Any, Self

from gamehall.live import Command, Host, Peer
from gamehall.refusal import Refused
from maze.live import frames
from maze.live.announcer import Announcer
from maze.live.base_room import RunnersRoom, not_joined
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
from maze.models import Round
from maze.rounds.storing import UnsavedRound
from maze.rules.events import Finished
from maze.rules.match import Match
from maze.rules.members import Member, Members
from maze.rules.settings import Settings


class MazeRoom(RunnersRoom):
    kind = "maze"

    def __init__(
        self,
        name: str,
        host: Host,
        settings: Settings,
        venue: Round.Venue,
        rng: Random | None = None,
    ) -> None:
        super().__init__(name, host, venue)
        self.match = Match(settings, rng or Random(), now=0)
        self._announcer = Announcer(self._clients, self._store)
        self._replays = PendingReplays(host)
        self._may_run_at: dict[int | str, int] = {}
        """By player, or else by socket, so that leaving and joining again shortens no death."""

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        return cls(name, host, *await find_settings(name, host))

    @property
    def roster(self) -> Members:
        return self.match.members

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
        self._clients.send_updates(self.match.race.visible(), self._ticks, now)

    def leave(self, peer: Peer) -> None:
        if member := self._clients.member_at(peer):
            self._clients.detach(member)
            self.match.drop(member, self.now)

    def expel(self, member_id: str, reason: str) -> None:
        member = self.match.members[int(member_id)]
        self._clients.dismiss(member, Refused("removed", reason))
        self.match.expel(member, self.now)

    def excuse(self, member_id: str, reason: str) -> None:
        member = self.match.members[int(member_id)]
        self._clients.dismiss(member, Refused("focused", reason))
        self.match.leave(member, self.now)

    def rename(self, member_id: str, name: str) -> None:
        member = self.match.members[int(member_id)]
        self.match.members.rename(member, name)
        member.name_is_fixed = True

    def details(self) -> dict[str, Any]:
        settings = self.match.settings
        return {"size": settings.size, "bots": settings.bots, **super().details()}

    def _is_alive(self, member: Member) -> bool:
        return member in self.match.race.runners

    def _handle_without_socket(self, command: Command[Any]) -> PendingReplay | None:
        match command:
            case FetchReplay(round_id):
                return self._replays.get(round_id)
            case OpenRoom(owner):
                self._owner = self._owner or owner
        return None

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

    def _note_respawn_time(self, member: Member, peer: Peer, now: int) -> None:
        times = self._may_run_at | {member.player_id or peer.id: member.may_run_at}
        self._may_run_at = {who: at for who, at in times.items() if at > now}

    def _store(self, finish: Finished) -> str | None:
        if not finish.anyone_ran:
            return None
        unsaved = UnsavedRound(finish, self._venue, self.name)
        self._replays.store(unsaved)
        return unsaved.round.get_absolute_url()


def not_at_exit() -> Refused:
    return Refused("notAtExit", "You are not the one who reached the exit.")
