"""A room's game: people come and go, die and return, and one round follows another."""

from enum import StrEnum
from random import Random

from msgspec.structs import replace

from gamehall.refusal import Refused
from maze.rules.bots.runners import BotRunners
from maze.rules.carving import carve
from maze.rules.events import Admitted, Event, Started
from maze.rules.members import ANONYMOUS, Member, Members
from maze.rules.poses import Point, Pose
from maze.rules.race import Race
from maze.rules.runners import pose_above, starting_pose
from maze.rules.settings import Settings

RESPAWN_MS = 3_000
HOLD_SEAT_MS = 20_000


class Phase(StrEnum):
    WARM_UP = "warmUp"
    RACE = "race"
    PAUSE = "pause"
    OVER = "over"


class Match:
    """Every method takes the time. The events that it causes are kept for `take_events`."""

    phase: Phase
    is_racing: bool
    _phase_limit: int

    def __init__(self, settings: Settings, rng: Random, now: int) -> None:
        self.settings = settings
        self.members = Members(settings.seats)
        self.rounds_left = settings.rounds
        self.race = Race(carve(settings.size, rng), now)
        self.deadline: int | None = None
        """When a round ends at the latest, whatever its own limit."""
        self._rng = rng
        self._bots = BotRunners(self, self.members, rng)
        self._events: list[Event] = []
        if settings.rounds == 0:
            self._begin(Phase.OVER, now)
        elif settings.warm_up_ms:
            self._begin(Phase.WARM_UP, now + settings.warm_up_ms)
        else:
            self._begin(Phase.RACE, now + settings.round_limit_ms)

    @property
    def phase_ends_at(self) -> int:
        if self.is_racing and self.deadline is not None:
            return min(self._phase_limit, self.deadline)
        return self._phase_limit

    def postpone(self, lost_ms: int) -> None:
        """Gives back time in which nobody could play."""
        self._phase_limit += lost_ms
        if self.deadline is not None:
            self.deadline += lost_ms

    def restarted(self, now: int) -> "Match":
        """An empty match with the rounds that are left."""
        match = Match(replace(self.settings, rounds=self.rounds_left), self._rng, now)
        match.deadline = self.deadline
        return match

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def pose_of(self, member: Member) -> Pose:
        """A runner's place; for a spectator a place above the maze, and for the dead the start."""
        if runner := self.race.runners.get(member):
            return runner.pose
        if member.is_spectator:
            return pose_above(self.settings.size)
        return starting_pose(self.race.maze, 0)

    def enter(
        self, name: str, *, to_play: bool, player_id: int | None, now: int, may_run_at: int = 0
    ) -> Member:
        member = self.members.add(name, to_play=to_play, player_id=player_id)
        member.may_run_at = may_run_at
        self._take_part(member, to_play, now)
        return member

    def reenter(self, member: Member, name: str, *, to_play: bool, now: int) -> None:
        """Brings back the dead and the dropped, and turns runners into spectators and back."""
        self.members.set_seated(member, to_play)
        if member not in self.race.runners and not member.name_is_fixed:
            self.members.rename(member, name)
        member.held_until = None
        self._take_part(member, to_play, now)

    def play(self, member: Member, now: int) -> None:
        """Puts the member in the maze: at once, or as soon as it has been dead long enough."""
        member.is_waiting = now < member.may_run_at
        if not member.is_waiting:
            member.is_spectator = False
            if member not in self.race.runners:
                self.race.spawn(member, now)
            self._events.append(Admitted(member))

    def drop(self, member: Member, now: int) -> None:
        """The connection is lost. Whoever has really played keeps seat and place for a while."""
        if member.has_seat and member.has_moved:
            member.held_until = now + HOLD_SEAT_MS
            member.is_waiting = False
        else:
            self.leave(member, now)

    def leave(self, member: Member, now: int) -> None:
        self.race.withdraw(member)
        self.members.remove(member)
        if not member.is_bot:
            self._fill_with_bots(now)

    def expel(self, member: Member, now: int) -> None:
        """Takes out a member who is to get no result, and whose name is to be shown no more."""
        self.leave(member, now)
        self.race.tallies.pop(member, None)
        member.name, member.is_expelled = ANONYMOUS, True

    def move(self, member: Member, pose: Pose, now: int) -> bool:
        """False if the update was refused. One that arrives between rounds is ignored."""
        if not self.is_racing:
            self.race.runner_of(member)
            return True
        if not (runner := self.race.move(member, pose, now)):
            return False
        member.has_moved = True
        if runner.cell == self.race.maze.exit:
            member.wins += 1
            self._finish(member, now)
        return True

    def shoot(
        self, member: Member, start: Point, end: Point, view_time: float | None, now: int
    ) -> None:
        if not self.is_racing:
            raise Refused("betweenRounds", "Wait for the next round.")
        fired = self.race.shoot(member, start, end, view_time, now)
        if fired.victim:
            member.kills += 1
            fired.victim.deaths += 1
            fired.victim.may_run_at = now + RESPAWN_MS
        self._events.append(fired)

    def advance(self, now: int) -> None:
        for member in self.members.in_between():
            if member.held_until is not None and now >= member.held_until:
                self.leave(member, now)
            elif member.is_waiting and member in self.members:
                self.play(member, now)
        if now >= self.phase_ends_at:
            if self.is_racing:
                self._finish(None, now)
            elif self.rounds_left == 0:
                self._begin(Phase.OVER, self._phase_limit)
            else:
                self._start_round(now)
        self._bots.play(self.race, now)
        if self.settings.is_recorded and self.is_racing:
            self.race.record(now)

    def _begin(self, phase: Phase, limit: int) -> None:
        self.phase, self.is_racing, self._phase_limit = phase, phase is Phase.RACE, limit

    def _take_part(self, member: Member, to_play: bool, now: int) -> None:
        if to_play:
            member.is_spectator = False
            self.play(member, now)
        else:
            member.is_spectator, member.is_waiting = True, False
            self.race.runners.pop(member, None)
            self._events.append(Admitted(member))
        self._fill_with_bots(now)

    def _fill_with_bots(self, now: int) -> None:
        people = sum(not person.is_spectator for person in self.members.people())
        self._bots.resize(max(0, min(self.settings.bots, self.settings.fill_to - people)), now)

    def _finish(self, winner: Member | None, now: int) -> None:
        self._events.append(self.race.finish(winner, now))
        self._begin(Phase.PAUSE, now + self.settings.pause_ms)
        if self.rounds_left:
            self.rounds_left -= 1

    def _start_round(self, now: int) -> None:
        living = list(self.race.runners)
        self._rng.shuffle(living)
        self.race = Race(carve(self.settings.size, self._rng), now)
        for member in living:
            self.race.spawn(member, now)
        self._begin(Phase.RACE, now + self.settings.round_limit_ms)
        self._bots.forget_maze(now)
        self._events.append(Started())
