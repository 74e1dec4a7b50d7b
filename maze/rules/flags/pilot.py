"""A seat that a bot plays: its `state`, and what its answers do. As in the classic game, a bot
thinks in cells, where x is a column and y a row."""

from contextlib import suppress
from typing import Any

import msgspec

from gamehall.refusal import Refused
from maze.rules.beams import BODY_RADIUS
from maze.rules.flags.contest import REACH, Contest
from maze.rules.flags.seats import Seat
from maze.rules.grid import CELL_SIDE, cell_at
from maze.rules.piloting import Answer, describe_pose, distance, point_at, stride
from maze.rules.poses import STANDING, Point

TURN_MS = 100


class TeamPilot:
    def __init__(self, contest: Contest, seat: Seat) -> None:
        self.seat = seat
        self.aim: Point | None = None
        """Where the next `fire` will shoot."""
        self._contest = contest
        self._view = contest.views[seat.side]
        self._goal: Point | None = None

    def observe(self, now: int, *, with_teammates: bool = True) -> dict[str, Any]:
        """All of `state` but for the time."""
        contest, seat, view = self._contest, self.seat, self._view
        ours, theirs = seat.side, 1 - seat.side
        return {
            "maze": view.rows,
            "exit": _cell_of(contest.destination_of(seat)),
            "me": self._describe(seat, now),
            "others": [
                self._describe(other, now) | self._relation_to(other)
                for other in (contest.seats if with_teammates else view.rivals)
                if other is not seat and other.runner and view.sees(other)
            ],
            "ourFlag": self._describe_flag(ours),
            "theirFlag": self._describe_flag(theirs),
            "score": (contest.captures[ours], contest.captures[theirs]),
        }

    def take(self, answer: Any) -> None:
        """Raises `ValueError` for what is no answer."""
        wish = Answer() if answer is None else msgspec.convert(answer, Answer)
        self._goal = point_at(*wish.run) if wish.run else self._goal
        self.aim = point_at(*wish.shoot) if wish.shoot else None

    def fire(self, now: int) -> None:
        """A shot that the rules refuse is not fired."""
        aim, self.aim = self.aim, None
        if aim and (runner := self.seat.runner):
            with suppress(Refused):
                self._contest.shoot(self.seat, runner.pose, aim, None, now)

    def run(self, seconds: float, now: int) -> None:
        """A step into a wall is not taken."""
        if (runner := self.seat.runner) is None:
            self._goal = None
        elif self._goal:
            step = stride(runner.pose, self._goal, runner.speed_per_s(now) * seconds)
            if not runner.step_to(step, now):
                self._goal = None
                runner.step_to(stride(runner.pose, runner.pose), now)

    def _describe(self, seat: Seat, now: int) -> dict[str, Any]:
        runner = seat.runner
        facts = describe_pose(runner.pose if runner else self._contest.starting_pose(seat))
        facts["id"] = seat.number
        facts["alive"] = runner is not None
        facts["shielded"] = runner is None or runner.is_shielded(now)
        facts["carrying"] = runner is not None and runner.is_carrying
        facts["running"] = runner is not None and runner.pose.state != STANDING
        facts["recharge"] = runner.recharge_ms(now) if runner else 0
        return facts

    def _relation_to(self, other: Seat) -> dict[str, bool]:
        runner, there = self.seat.runner, other.living_runner().pose
        is_rival = other.side != self.seat.side
        is_clear = bool(
            is_rival
            and runner
            and self._contest.arena.is_clear(runner.pose.x, runner.pose.z, there.x, there.z)
        )
        is_near = runner is not None and distance(runner.pose, there) < REACH + BODY_RADIUS
        return {"rival": is_rival, "inLine": is_clear, "inReach": is_clear and is_near}

    def _describe_flag(self, side: int) -> dict[str, Any]:
        flag, place = self._contest.flags[side], self._view.flag_places[side]
        return {
            "state": flag.state,
            "pos": (round(place.x / CELL_SIDE, 3), round(place.z / CELL_SIDE, 3)),
            "cell": _cell_of(place),
            "seen": self._view.sees_flag[side],
            "base": self._contest.arena.bases[side][::-1],
        }


def _cell_of(place: Point) -> tuple[int, int]:
    return cell_at(place.x, place.z)[::-1]
