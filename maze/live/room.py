"""A match with its sockets: commands go in, and events go out as frames and stored rounds."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Self

import msgspec

from gamehall import live
from gamehall.live import Closing, Command, Host, Peer, Room
from gamehall.refusal import Refused
from maze.live import frames
from maze.live.clients import TICKS_PER_S, Clients
from maze.live.commands import ClaimWin, FetchReplay, Join, Leave, Move, Shoot
from maze.live.room_settings import find_settings
from maze.models import PrivateRoom, Round
from maze.rules.events import Admitted, Finished, Fired, Started
from maze.rules.match import Match, Phase
from maze.rules.members import Member
from maze.rules.settings import Settings
from maze.storing import prepare_round

DESCRIBE_EVERY_TICKS = 4


def replay_alias(round_id: object) -> str:
    return f"maze-replay:{round_id}"


def stopwatch() -> Callable[[], int]:
    """Milliseconds from now on. Commands come between ticks, so a room reads its own clock."""
    start_ns = time.monotonic_ns()
    return lambda: (time.monotonic_ns() - start_ns) // 1_000_000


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
        self.clock = stopwatch()
        self._rng = rng or Random()
        self.match = Match(settings, self._rng, now=0)
        self._clients = Clients()
        self._fled_until: dict[str, int] = {}
        """By socket: when one that left while dead may run again."""
        self._ticks = 0
        self._description = ""
        self._ending: frames.Ending | None = None
        self._unstored_replays: dict[str, bytes] = {}

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        return cls(name, host, *await find_settings(cls.kind, name, host))

    @property
    def awake(self) -> bool:
        return self.match.members.has_people()

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if peer is None:
            if isinstance(command, FetchReplay):
                return self._unstored_replays.get(command.round_id)
            return None
        now, member = self.clock(), self._clients.member_at(peer)
        match command:
            case Move(update) if member:
                if not self.match.move(member, update, now):
                    peer.send(frames.correction(self.match.pose_of(member), update.time))
            case Shoot(start, end, view_time) if member:
                self.match.shoot(member, start, end, view_time, now)
            case ClaimWin() if not (member and self.match.race.is_at_exit(member)):
                raise not_at_exit()
            case Join():
                self._join(command, peer, member, now)
            case Leave() if member:
                waits = self._fled_until | {peer.id: member.may_run_at}
                self._fled_until = {socket: at for socket, at in waits.items() if at > now}
                self._clients.detach(member)
                self.match.leave(member, now)
            case Move() | Shoot():
                raise not_joined()
        self._announce(now)
        return None

    def tick(self, elapsed_ms: int) -> None:
        now = self.clock()
        self._ticks += 1
        self.match.advance(now)
        self._announce(now)
        if self._ticks % DESCRIBE_EVERY_TICKS == 0 or not self._description:
            description = frames.description(self.match, self._venue, now)
            if description != self._description:
                self._description = description
                self._clients.send_all(description)
        self._clients.send_updates(self.match.race, self._ticks, now)

    def leave(self, peer: Peer) -> None:
        if member := self._clients.member_at(peer):
            self._clients.detach(member)
            self.match.drop(member, self.clock())

    def close(self, reason: Closing) -> None:
        if reason is Closing.ENDED and self._venue == Round.Venue.PRIVATE:
            self.host.write(PrivateRoom.objects.filter(code=self.name).delete)

    def members(self) -> Sequence[live.Member]:
        return [
            live.Member(str(member.id), member.name, self._doing(member), member.player_id)
            for member in self.match.members.people()
        ]

    def remove(self, member_id: str) -> None:
        member = self.match.members[int(member_id)]
        self._clients.dismiss(member, "removed", "A moderator has removed you from the room.")
        self.match.leave(member, self.clock())

    def people(self) -> int:
        return sum(not member.is_spectator for member, _ in self._clients)

    def details(self) -> dict[str, Any]:
        return {
            "size": self.match.settings.size,
            "bots": self.match.settings.bots,
            "freeSeats": self.match.members.free_seats(),
            "spectators": sum(member.is_spectator for member, _ in self._clients),
        }

    def _doing(self, member: Member) -> str:
        if member.held_until is not None:
            return "disconnected"
        if member.is_spectator:
            return "spectating"
        return "running" if member in self.match.race.runners else "dead"

    def _returning(self, join: Join) -> Member | None:
        """The member whose seat a new socket may take over."""
        return self._clients.holder_of(join.secret, self.match.members)

    def _join(self, join: Join, peer: Peer, member: Member | None, now: int) -> None:
        if not self.awake:
            # Whoever wakes a room starts a fresh round, and not one that was left half run.
            settings = msgspec.structs.replace(self.match.settings, rounds=self.match.rounds_left)
            self.match = Match(settings, self._rng, now)
        if member := member or self._returning(join):
            self.match.reenter(member, join.name, to_play=join.to_play, now=now)
        else:
            member = self.match.enter(
                join.name,
                to_play=join.to_play,
                player_id=join.player_id,
                now=now,
                may_run_at=self._fled_until.get(peer.id, 0),
            )
        secret = self._clients.attach(member, peer, join.rate, self.match.members)
        peer.send(frames.assignment(self.name, secret))
        self._description = ""

    def _announce(self, now: int) -> None:
        match, clients = self.match, self._clients
        for event in match.take_events():
            match event:
                case Admitted(member) if not member.is_bot:
                    clients.send(member, frames.acceptance(match, member))
                    if self._ending and match.phase is Phase.PAUSE:
                        left_ms = match.phase_ends_at - now
                        clients.send(member, self._ending.frame_for(member, left_ms))
                case Fired(shooter, victim):
                    clients.send_all(frames.beam(event))
                    if victim:
                        clients.send(victim, frames.death(shooter, victim, own=True))
                        clients.send_all(frames.death(shooter, victim, own=False), but=victim)
                case Finished():
                    self._ending = frames.Ending(event, self._store(event).get_absolute_url())
                    for member, peer in clients:
                        peer.send(self._ending.frame_for(member, match.phase_ends_at - now))
                case Started():
                    self._ending, self._description = None, ""
                    for member, peer in clients:
                        peer.send(frames.new_round(match, member))

    def _store(self, finish: Finished) -> Round:
        """Until the database has the replay, the room serves it, so that its link works at once."""
        round_, job = prepare_round(finish, self._venue)
        self._unstored_replays[str(round_.id)] = finish.replay
        self.host.publish(replay_alias(round_.id))

        def forget(_: object) -> None:
            del self._unstored_replays[str(round_.id)]
            self.host.withdraw(replay_alias(round_.id))

        self.host.write(job).add_done_callback(forget)
        return round_


def not_joined() -> Refused:
    return Refused("notRunning", "Join with userRequiresGame first.")


def not_at_exit() -> Refused:
    return Refused("notAtExit", "You are not the one who reached the exit.")
