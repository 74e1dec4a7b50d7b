"""The game's side of a trial: it holds the seed and the score, and never runs a bot's code."""

from __future__ import annotations

import reprlib
from pkgutil import resolve_name
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from gamehall.workshop.trials.replies import MAX_DETAIL, Fault, Reply

if TYPE_CHECKING:
    from gamehall.simulation import Simulation


def name_of(simulation: type[Simulation]) -> str:
    return f"{simulation.__module__}:{simulation.__qualname__}"


class Trial:
    """For each turn: `state` and `take` for every seat, and then `advance`."""

    def __init__(self, simulation: str, setup: Any, seed: int, seats: int = 1) -> None:
        self.simulation: Simulation = resolve_name(simulation)(setup, seed, seats)
        self.turn = 1
        self._seed = seed

    def seed_for(self, seat: int) -> int:
        """For the bot's `random`. A text seed is hashed, so this does not betray the trial's."""
        return Random(f"bot {seat} of trial {self._seed}").getrandbits(48)

    def state(self, seat: int) -> bytes:
        return msgspec.json.encode(self.simulation.observe(seat))

    def take(self, seat: int, reply: Reply) -> Fault | None:
        if reply.fault:
            return reply.fault
        try:
            self.simulation.act(seat, reply.answer)
        except ValueError:
            return Fault("badAnswer", reprlib.repr(reply.answer)[:MAX_DETAIL], reply.line)
        return None

    def advance(self) -> None:
        self.simulation.advance()
        self.turn += 1
