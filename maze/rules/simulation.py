"""A trial of the maze: one round of bots and house bots, played from a seed."""

from collections import deque
from random import Random
from typing import Any, ClassVar

import msgspec

from maze.rules.bots.bot import STEP_MS
from maze.rules.events import Finished, Fired
from maze.rules.match import Match
from maze.rules.members import Member
from maze.rules.piloting import Pilot
from maze.rules.settings import Settings


class Setup(msgspec.Struct, rename="camel", frozen=True):
    size: int
    duration_ms: int
    runners: int = 4
    """House bots join until there are this many."""


class MazeSimulation:
    """The first one out scores the seconds that are left, and nobody else scores."""

    turn_ms: ClassVar[int] = 100

    def __init__(self, setup: Any, seed: int, seats: int) -> None:
        self._setup = msgspec.convert(setup, Setup)
        settings = Settings(
            size=self._setup.size,
            bots=self._setup.runners,
            fill_to=self._setup.runners,
            round_limit_ms=self._setup.duration_ms,
            is_recorded=False,
        )
        self._now = 0
        self._match = Match(settings, Random(f"maze {seed}"), self._now)
        self._pilots = [
            Pilot(self._match, self._match.enter(str(seat), to_play=True, player_id=None, now=0))
            for seat in range(seats)
        ]
        self._order = deque(self._pilots)
        self._match.advance(self._now)
        self._maze = self._match.race.maze
        self._rows = msgspec.Raw(msgspec.json.encode(self._maze.rows))
        self._shots: list[Fired] = []
        self._end: Finished | None = None

    @property
    def is_over(self) -> bool:
        return self._end is not None

    def observe(self, seat: int) -> Any:
        pilot = self._pilots[seat]
        return {
            "time": self._now,
            "maze": self._rows,
            "exit": self._maze.exit[::-1],
            "me": pilot.describe_self(self._now),
            "others": pilot.describe_others(self._now),
        }

    def act(self, seat: int, answer: Any) -> None:
        self._pilots[seat].take(answer)

    def advance(self) -> None:
        self._shots = []
        for _ in range(self.turn_ms // STEP_MS):
            self._now += STEP_MS
            # Seats take turns at going first, so that none wins every tie.
            self._order.rotate(-1)
            for pilot in self._order:
                pilot.step(self._now)
            self._match.advance(self._now)
        for event in self._match.take_events():
            if isinstance(event, Fired):
                self._shots.append(event)
            elif isinstance(event, Finished):
                self._end = event

    def figures(self, seat: int) -> dict[str, float]:
        pilot, end = self._pilots[seat], self._end
        is_out = end is not None and end.winner is pilot.member
        left_ms = self._setup.duration_ms - end.duration_ms if end and is_out else 0
        return {"score": left_ms / 1000, "out": int(is_out), "cells": len(pilot.visited)}

    def frame(self) -> Any:
        seats = {pilot.member: seat for seat, pilot in enumerate(self._pilots)}
        return {
            "maze": self._rows if self._now == 0 else None,
            "runners": [
                _describe(member, seats.get(member))
                | msgspec.structs.asdict(runner.pose)
                | {"shielded": runner.is_shielded(self._now)}
                for member, runner in self._match.race.visible()
            ],
            "shots": [
                [shot.start, shot.end, shot.shooter.id, shot.victim and shot.victim.id]
                for shot in self._shots
            ],
        }


def _describe(member: Member, seat: int | None) -> dict[str, Any]:
    return {"id": member.id, "name": member.name, "seat": seat}
