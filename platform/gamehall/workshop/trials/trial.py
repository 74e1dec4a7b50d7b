"""The game's side of a trial: it holds the seed and the score, and never runs a bot's code."""

from __future__ import annotations

import reprlib
from functools import partial
from pkgutil import resolve_name
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from gamehall.workshop.trials.replies import MAX_DETAIL, Fault, Hint, Reply
from gamehall.workshop.trials.slips.answers import advise_on_answer, find_hint

if TYPE_CHECKING:
    from gamehall.simulation import Simulation


def name_of(simulation: type[Simulation]) -> str:
    return f"{simulation.__module__}:{simulation.__qualname__}"


class Trial:
    """For each turn: `state` and `take` for every seat, and then `advance`."""

    def __init__(self, simulation: str, setup: Any, seed: int, seats: int = 1) -> None:
        self._new_simulation = partial(resolve_name(simulation), setup, seed, seats)
        self.simulation: Simulation = self._new_simulation()
        self.turn = 1
        self._seed = seed
        self._has_answers = False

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
            detail = reprlib.repr(reply.answer)[:MAX_DETAIL]
            advice = advise_on_answer(reply.answer, self._understands)
            return Fault("badAnswer", detail, reply.line, advice=advice)
        self._has_answers |= reply.answer is not None
        return None

    def advance(self) -> None:
        self.simulation.advance()
        self.turn += 1

    def hint_for(self, source: str) -> Hint | None:
        """Once that bot has played the whole trial, in its only seat."""
        return find_hint(source, self._has_answers, self._understands)

    def _understands(self, answer: Any) -> bool:
        try:
            self._new_simulation().act(0, answer)
        except ValueError:
            return False
        return True
