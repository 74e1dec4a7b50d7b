"""A game of flags between bots, played from a seed."""

from random import Random
from typing import Any, ClassVar

import msgspec

from maze.rules.flags.arena import carve_arena
from maze.rules.flags.contest import DURATION_MS, Contest, Event
from maze.rules.flags.frames import draw_frame
from maze.rules.flags.house import HOUSE_BOTS, Rusher
from maze.rules.flags.pilot import TURN_MS, TeamPilot


class Setup(msgspec.Struct, rename="camel", frozen=True):
    size: int
    duration_ms: int = DURATION_MS


class FlagsSimulation:
    turn_ms: ClassVar[int] = TURN_MS

    def __init__(self, setup: Any, seed: int, seats: int) -> None:
        self._setup = msgspec.convert(setup, Setup)
        self._now = 0
        arena = carve_arena(self._setup.size, Random(f"flags {seed}"))
        self._contest = Contest(arena, max(1, seats // 2), self._now)
        self._pilots = [TeamPilot(self._contest, seat) for seat in self._contest.seats]
        self._events: list[Event] = []

    @staticmethod
    def house_bot(level: int, seed: int) -> Rusher:
        return HOUSE_BOTS[level](Random(seed))

    @property
    def is_over(self) -> bool:
        return self._contest.is_won or self._now >= self._setup.duration_ms

    def observe(self, seat: int) -> Any:
        state = self._pilots[seat].observe(self._now)
        state["time"], state["timeLeft"] = self._now, self._setup.duration_ms - self._now
        return state

    def act(self, seat: int, answer: Any) -> None:
        self._pilots[seat].take(answer)

    def advance(self) -> None:
        """All run before any fires, so a beam must be aimed at where its target will be."""
        self._now += self.turn_ms
        for pilot in self._pilots:
            pilot.run(self.turn_ms / 1000, self._now)
        for pilot in self._pilots:
            pilot.fire(self._now)
        self._events = self._contest.settle(self._now)

    def figures(self, seat: int) -> dict[str, float]:
        return {"score": self._scores()[self._contest.seats[seat].side]}

    def frame(self) -> Any:
        return draw_frame(self._contest, self._scores(), self._events, self._now)

    def _scores(self) -> list[int]:
        return self._contest.final_scores() if self.is_over else self._contest.captures
