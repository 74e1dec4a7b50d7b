"""One game of flags.

Runners move and fire at any time, and `settle` then applies all hits and touches at once. So the
order in which they acted gives nobody an edge.
"""

from dataclasses import dataclass
from typing import Literal

from gamehall.teams import SIDES, side_of
from maze.rules.beams import direction_between, trace
from maze.rules.flags.arena import Arena
from maze.rules.flags.flag import Flag
from maze.rules.flags.seats import Seat, TeamRunner
from maze.rules.flags.sight import Sight
from maze.rules.piloting import distance
from maze.rules.poses import Point, Pose

CAPTURES_TO_WIN = 3
DURATION_MS = 300_000
REACH = 10.0
"""Of a beam: two cells."""
TOUCH_DISTANCE = 2.5
RESPAWN_MS = 6_000
STANDOFF_MS = 30_000
"""When both flags have been out for this long, the one that was taken later goes home."""


@dataclass(frozen=True, slots=True)
class Shot:
    shooter: Seat
    victim: Seat | None
    start: Point
    end: Point
    is_seen_by_rivals: bool


@dataclass(frozen=True, slots=True)
class FlagMoved:
    what: Literal["taken", "dropped", "returned", "captured"]
    flag: int
    """The side that it belongs to."""
    by: Seat | None
    """None if the flag went home by itself."""


Event = Shot | FlagMoved


class Contest:
    def __init__(self, arena: Arena, team_size: int, now: int) -> None:
        self.arena = arena
        count = len(SIDES) * team_size
        self.seats = [Seat(number, side_of(number, count)) for number in range(count)]
        self.flags = [Flag(side, arena.flag_stand(side)) for side in SIDES]
        self.captures = [0, 0]
        self.carried_ms = [0, 0]
        """How long each side has carried the other's flag."""
        self._sight = Sight(arena)
        self.views = self._sight.views
        self._team_size = team_size
        self._settled_at = now
        self._shots: list[Shot] = []
        self.settle(now)

    @property
    def is_won(self) -> bool:
        return CAPTURES_TO_WIN in self.captures

    @property
    def standoff_ends_at(self) -> int | None:
        if any(flag.state == "home" for flag in self.flags):
            return None
        return max(flag.left_home_at for flag in self.flags) + STANDOFF_MS

    def final_scores(self) -> list[int]:
        """The captures. If they are level, a point goes to the side that carried longer."""
        is_level, carried = self.captures[0] == self.captures[1], self.carried_ms
        return [
            count + (is_level and carried[side] > carried[1 - side])
            for side, count in enumerate(self.captures)
        ]

    def starting_pose(self, seat: Seat) -> Pose:
        return self.arena.starting_pose(seat.side, seat.number % self._team_size)

    def destination_of(self, seat: Seat) -> Point:
        """Where to run for now, by what the team knows: home with their flag; else after our own
        flag if it is out; else to theirs."""
        ours, theirs = self.flags[seat.side], self.flags[1 - seat.side]
        view = self.views[seat.side]
        if theirs.carrier is seat:
            return ours.stand
        if ours.state == "home":
            return view.flag_places[theirs.side]
        # A thief who is out of sight is on the way to its own base.
        return view.flag_places[ours.side] if view.sees_flag[ours.side] else theirs.stand

    def shoot(
        self, seat: Seat, start: Point, end: Point, view_time: float | None, now: int
    ) -> None:
        """Of the two points only the direction counts. A beam passes through its own team."""
        runner = seat.living_runner()
        direction = direction_between(start, end)
        runner.discharge(now)
        targets = [
            (rival.number, place)
            for rival in self.seats
            if rival.side != seat.side and rival.runner and not rival.runner.is_shielded(now)
            for place in rival.runner.places_seen_at(view_time, now)
        ]
        end, hit = trace(self.arena, runner.pose, direction, targets, REACH)
        victim = None if hit is None else self.seats[hit]
        is_seen = self.views[1 - seat.side].sees_place(runner.pose)
        self._shots.append(Shot(seat, victim, runner.pose, end, is_seen))

    def settle(self, now: int) -> list[Event]:
        """Returns what has happened since the last call."""
        for flag in self.flags:
            if flag.carrier:
                self.carried_ms[flag.carrier.side] += now - self._settled_at
        shots, self._shots, self._settled_at = self._shots, [], now
        events: list[Event] = [*shots]
        for shot in shots:
            if shot.victim and shot.victim.runner:
                events += self._knock_out(shot.victim, now)
        events += self._recall_flags(now)
        # Captures come first, or a thief who waits at the base could undo the end of a standoff.
        events += filter(None, [self._capture(flag) for flag in self.flags])
        events += filter(None, [self._touch(flag, now) for flag in self.flags])
        for seat in self.seats:
            if seat.runner is None and now >= seat.returns_at:
                seat.runner = TeamRunner(self.arena, self.starting_pose(seat), now)
        self._sight.look(self.seats, self.flags)
        return events

    def _knock_out(self, seat: Seat, now: int) -> list[FlagMoved]:
        flag, events = self.flags[1 - seat.side], []
        if flag.carrier is seat:
            flag.drop(now)
            self.views[seat.side].flag_places[flag.side] = flag.place
            events.append(FlagMoved("dropped", flag.side, seat))
        seat.runner, seat.returns_at = None, now + RESPAWN_MS
        return events

    def _recall_flags(self, now: int) -> list[FlagMoved]:
        ends_at = self.standoff_ends_at
        recalled = [
            flag
            for flag in self.flags
            if (flag.state == "dropped" and now >= flag.returns_at)
            or (ends_at is not None and now >= ends_at == flag.left_home_at + STANDOFF_MS)
        ]
        for flag in recalled:
            flag.send_home()
        return [FlagMoved("returned", flag.side, None) for flag in recalled]

    def _touch(self, flag: Flag, now: int) -> FlagMoved | None:
        """If both teams reach a dropped flag at once, its owners have it."""
        if flag.state == "dropped" and (owner := self._toucher(flag.side, flag.place)):
            flag.send_home()
            return FlagMoved("returned", flag.side, owner)
        if flag.state != "carried" and (thief := self._toucher(1 - flag.side, flag.place)):
            flag.give_to(thief, now)
            return FlagMoved("taken", flag.side, thief)
        return None

    def _capture(self, flag: Flag) -> FlagMoved | None:
        carrier, own = flag.carrier, self.flags[1 - flag.side]
        if not carrier or own.state != "home" or distance(flag.place, own.stand) > TOUCH_DISTANCE:
            return None
        flag.send_home()
        self.captures[carrier.side] += 1
        return FlagMoved("captured", flag.side, carrier)

    def _toucher(self, side: int, place: Point) -> Seat | None:
        """The nearest of that side who is near enough."""
        toucher, nearest = None, TOUCH_DISTANCE
        for seat in self.seats:
            if seat.side == side and seat.runner:
                way = distance(seat.runner.pose, place)
                if way < nearest:
                    toucher, nearest = seat, way
        return toucher
