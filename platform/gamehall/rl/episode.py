"""One game in which learners hold the first seats. Both kinds of environment play it."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from gamehall.rl.modes import LearningMode
from gamehall.simulation import HouseBot
from gamehall.teams import side_of

SEATS = 4

Observation = NDArray[np.float32]


def new_observation_space(mode: LearningMode) -> spaces.Box:
    return spaces.Box(0, 1, (len(mode.features),), np.float32)


def draw_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**48))


class Episode:
    """In a team mode the house plays the other seats. A classic game brings its own house bots."""

    def __init__(self, mode: LearningMode, seed: int, learners: int, house_level: int = 1) -> None:
        new_house_bot: Any = getattr(mode.simulation, "house_bot", None)
        self._mode = mode
        self._has_teams = new_house_bot is not None
        self._simulation = mode.simulation(mode.setup, seed, SEATS if new_house_bot else learners)
        self._encoders = [mode.encoder() for _ in range(learners)]
        rng = Random(seed)
        self._house: dict[int, HouseBot] = {
            seat: new_house_bot(house_level, rng.getrandbits(48))
            for seat in range(learners, SEATS if new_house_bot else 0)
        }
        self._states = self._read_states()

    @property
    def is_over(self) -> bool:
        return self._simulation.is_over

    def observations(self) -> list[Observation]:
        return [
            np.array(encoder.encode(state), np.float32)
            for encoder, state in zip(self._encoders, self._states, strict=True)
        ]

    def figures(self, seat: int) -> dict[str, Any]:
        return dict(self._simulation.figures(seat))

    def step(self, actions: Sequence[int]) -> list[float]:
        """Plays one turn, and returns each learner's reward."""
        if self.is_over:
            raise ResetNeeded("The game is over. Call reset() for another.")
        if not all(0 <= action < len(self._mode.actions) for action in actions):
            raise ValueError(f"An action is a number from 0 to {len(self._mode.actions) - 1}.")
        simulation, before = self._simulation, self._returns()
        answers = {seat: bot.turn(simulation.observe(seat)) for seat, bot in self._house.items()}
        for seat, action in enumerate(actions):
            answers[seat] = self._encoders[seat].answer(self._states[seat], int(action))
        for seat, answer in answers.items():
            simulation.act(seat, answer)
        simulation.advance()
        self._states = self._read_states()
        return [now - then for now, then in zip(self._returns(), before, strict=True)]

    def _read_states(self) -> list[Any]:
        states = [self._simulation.observe(seat) for seat in range(len(self._encoders))]
        decoded: list[Any] = msgspec.json.decode(msgspec.json.encode(states))
        return decoded

    def _returns(self) -> list[float]:
        """The sum of each learner's rewards so far: its score, or its team's lead."""
        learners = range(len(self._encoders))
        if not self._has_teams:
            return [self._score(seat) for seat in learners]
        lead = self._score(0) - self._score(SEATS - 1)
        return [-lead if side_of(seat, SEATS) else lead for seat in learners]

    def _score(self, seat: int) -> float:
        return float(self._simulation.figures(seat)["score"])
