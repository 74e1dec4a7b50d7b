"""A PettingZoo environment: learners in every seat."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv

from gamehall.rl.episode import SEATS, Episode, Observation, draw_seed, new_observation_space
from gamehall.rl.modes import LearningMode

Value = TypeVar("Value")
Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class GameParallelEnv(ParallelEnv):  # type: ignore[misc]
    """In a team mode, `seat_0` and `seat_1` play against `seat_2` and `seat_3`."""

    def __init__(self, mode: LearningMode) -> None:
        self.mode = mode
        self.metadata = {"name": f"gamehall_{mode.id}_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = [f"seat_{seat}" for seat in range(SEATS)]
        self.agents: list[str] = []
        self.observation_spaces = self._by_agent(new_observation_space(mode) for _ in range(SEATS))
        self.action_spaces = self._by_agent(
            spaces.Discrete(len(mode.actions)) for _ in range(SEATS)
        )
        self._rng = np.random.default_rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        episode = self._episode = Episode(self.mode, draw_seed(self._rng), SEATS)
        self.agents = [*self.possible_agents]
        return self._by_agent(episode.observations()), self._infos(episode)

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if (episode := self._episode) is None:
            raise ResetNeeded("Call reset() before step().")
        rewards = episode.step([actions[agent] for agent in self.agents])
        if episode.is_over:
            self.agents = []
        return (
            self._by_agent(episode.observations()),
            self._by_agent(rewards),
            dict.fromkeys(self.possible_agents, episode.is_over),
            dict.fromkeys(self.possible_agents, False),
            self._infos(episode),
        )

    def _infos(self, episode: Episode) -> Infos:
        return self._by_agent(map(episode.figures, range(SEATS)))

    def _by_agent(self, values: Iterable[Value]) -> dict[str, Value]:
        return dict(zip(self.possible_agents, values, strict=True))
