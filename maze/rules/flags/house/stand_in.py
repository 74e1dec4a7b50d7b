"""A house bot in a room of people. It thinks as in a match, but has a person's hands."""

import math
from random import Random
from typing import NamedTuple

from maze.rules.flags.contest import Contest
from maze.rules.flags.house import HOUSE_BOTS
from maze.rules.flags.pilot import TURN_MS, TeamPilot
from maze.rules.flags.seats import Seat
from maze.rules.piloting import point_at
from maze.rules.poses import Point, Pose

STEP_MS = 50
IDLE_THOUGHT_MS = 700
ALERT_MS = 600
"""A rival who was out of sight for less than this needs no new reaction."""
TURN_RADIANS_PER_S = 9.0
_NEARLY_AHEAD = math.cos(TURN_RADIANS_PER_S * STEP_MS / 1000)


class Hands(NamedTuple):
    pace: float
    """A share of the speed that the rules allow."""
    reaction_ms: tuple[int, int]
    """From the sight of a rival to the first shot."""
    aim_error: float
    """How far a beam strays from its mark, as a standard deviation."""


HANDS = {
    1: Hands(0.68, (1_300, 2_400), 1.1),
    2: Hands(0.82, (800, 1_400), 0.6),
    3: Hands(0.95, (500, 900), 0.4),
    4: Hands(1.0, (300, 550), 0.22),
}
"""By level."""


class StandIn:
    def __init__(self, contest: Contest, seat: Seat, level: int, rng: Random, now: int) -> None:
        self.pose = seat.runner.pose if seat.runner else contest.starting_pose(seat)
        """As people are shown it: its head turns smoothly, and towards a rival."""
        self._pilot = TeamPilot(contest, seat)
        self._bot = HOUSE_BOTS[level](rng)
        self._hands = HANDS[level]
        self._rng = rng
        self._rivals_view = contest.views[1 - seat.side]
        """Sight is mutual: a seat that is in it sees a rival."""
        self._situation: object = None
        self._watched: Point | None = None
        self._may_fire_at = self._alert_until = 0
        # Bots start apart, so that their thinking is spread over the room's ticks.
        self._thinks_at = self._steps_at = now + rng.randrange(10 * TURN_MS)

    def play(self, now: int) -> None:
        if now >= self._steps_at:
            self._steps_at = max(self._steps_at, now - STEP_MS) + STEP_MS
            if now >= self._thinks_at:
                self._thinks_at = max(self._thinks_at, now - TURN_MS) + TURN_MS
                if self._has_news(now):
                    self._think(now)
            self._pilot.run(self._hands.pace * STEP_MS / 1000, now)
            self._pilot.fire(now)
            if runner := self._pilot.seat.runner:
                self.pose = self._turn_head(runner.pose)

    def _has_news(self, now: int) -> bool:
        """Thinking is most of a bot's cost, and in an empty corridor it changes nothing."""
        seat = self._pilot.seat
        situation = seat.runner and seat.runner.cell, now // IDLE_THOUGHT_MS
        is_new, self._situation = situation != self._situation, situation
        return is_new or now < self._alert_until or seat in self._rivals_view.rivals

    def _think(self, now: int) -> None:
        pilot, rng = self._pilot, self._rng
        # No house bot looks at its teammates.
        state = pilot.observe(now, with_teammates=False)
        pilot.take(self._bot.turn(state))
        rivals = (point_at(*other["pos"]) for other in state["others"] if other["inLine"])
        self._watched = pilot.aim or next(rivals, None)
        if self._watched:
            if now >= self._alert_until:
                self._may_fire_at = now + rng.randint(*self._hands.reaction_ms)
            self._alert_until = now + ALERT_MS
        if pilot.aim and now >= self._may_fire_at:
            x, z = (rng.gauss(0, self._hands.aim_error) for _ in range(2))
            pilot.aim = Point(pilot.aim.x + x, pilot.aim.y, pilot.aim.z + z)
        else:
            pilot.aim = None

    def _turn_head(self, body: Pose) -> Pose:
        seen = self._watched
        if not seen and body.cx * self.pose.cx + body.cz * self.pose.cz > _NEARLY_AHEAD:
            return body
        wanted = math.atan2(*((seen.z - body.z, seen.x - body.x) if seen else (body.cz, body.cx)))
        facing, most = math.atan2(self.pose.cz, self.pose.cx), TURN_RADIANS_PER_S * STEP_MS / 1000
        facing += max(-most, min(most, math.remainder(wanted - facing, math.tau)))
        return Pose(body.x, body.y, body.z, math.cos(facing), 0, math.sin(facing), body.state)
