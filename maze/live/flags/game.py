"""One live game: its contest, who plays each seat, its clock and its replay."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from gamehall.teams import Teams
from gamehall.workshop.live_replays import Recording
from maze.live.feeds import Runners
from maze.rules.flags.arena import carve_arena, size_for
from maze.rules.flags.contest import Contest, Event, FlagMoved, Shot
from maze.rules.flags.frames import draw_frame
from maze.rules.flags.house.stand_in import StandIn
from maze.rules.flags.pilot import TURN_MS
from maze.rules.flags.seats import Seat
from maze.rules.members import Member
from maze.rules.poses import Pose, Posed


class Game:
    def __init__(self, teams: Teams, rng: Random, starts_at: int, duration_ms: int) -> None:
        size = size_for(teams.settings.team_size)
        self.contest = Contest(carve_arena(size, rng), teams.settings.team_size, starts_at)
        self.starts_at, self.ends_at = starts_at, starts_at + duration_ms
        self.players: Sequence[Member] = ()
        """By seat: a person, or a house bot."""
        self.captures = Counter[Member]()
        self.recording = Recording("maze", "flags", {"size": size}, TURN_MS)
        self._teams, self._rng = teams, rng
        self._stand_ins: dict[Seat, StandIn] = {}
        self._unrecorded: list[Event] = []
        self._records_at = starts_at

    def is_over(self, now: int) -> bool:
        return self.contest.is_won or now >= self.ends_at

    def seat_players(self, players: Sequence[Member], now: int) -> None:
        """A house bot also plays for someone whose connection is lost, until they are back."""
        self.players = players
        level, now = self._teams.settings.house_level, max(now, self.starts_at)
        self._stand_ins = {
            seat: self._stand_ins.get(seat) or StandIn(self.contest, seat, level, self._rng, now)
            for seat, member in zip(self.contest.seats, players, strict=True)
            if member.is_bot or member.held_until is not None
        }

    def seat_of(self, member: Member) -> Seat:
        return self.contest.seats[self.players.index(member)]

    def pose_of(self, seat: Seat) -> Pose:
        return seat.runner.pose if seat.runner else self.contest.starting_pose(seat)

    def runners_seen_by(self, side: int | None) -> Runners:
        """None sees all."""
        view = None if side is None else self.contest.views[side]
        return [
            (member, self._as_shown(seat, seat.runner))
            for seat, member in zip(self.contest.seats, self.players, strict=True)
            if seat.runner and (view is None or seat.side == side or seat in view.rivals)
        ]

    def advance(self, now: int) -> list[Event]:
        for stand_in in self._stand_ins.values():
            stand_in.play(now)
        events = self.contest.settle(now)
        for seat in self.contest.seats:
            if seat.runner:
                seat.runner.leave_trail(now)
        for event in events:
            self._count(event)
        self._record(events, now)
        return events

    def _as_shown(self, seat: Seat, runner: Posed) -> Posed:
        """A stand-in that has yet to take a step in this life has no pose of its own."""
        stand_in = self._stand_ins.get(seat)
        if stand_in and (stand_in.pose.x, stand_in.pose.z) == (runner.pose.x, runner.pose.z):
            return stand_in
        return runner

    def _count(self, event: Event) -> None:
        match event:
            case Shot(shooter, victim) if victim:
                self.players[shooter.number].kills += 1
                self.players[victim.number].deaths += 1
            case FlagMoved("captured", _, carrier) if carrier:
                self.captures[self.players[carrier.number]] += 1

    def _record(self, events: list[Event], now: int) -> None:
        self._unrecorded += events
        is_over = self.is_over(now)
        if now >= self._records_at or is_over:
            self._records_at = now - (now - self.starts_at) % TURN_MS + TURN_MS
            scores = self.contest.final_scores() if is_over else self.contest.captures
            self.recording.add(draw_frame(self.contest, scores, self._unrecorded, now), self._teams)
            self._unrecorded = []
