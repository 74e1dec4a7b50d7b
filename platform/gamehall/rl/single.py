"""A Gymnasium environment: one learner against the house."""

from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded

from gamehall.rl.episode import Episode, Observation, draw_seed, new_observation_space
from gamehall.rl.modes import find_mode
from gamehall.teams import HOUSE_LEVELS


class GameEnv(gymnasium.Env[Any, Any]):
    """In a team mode, house bots of `house_level` are its teammate and its opponents."""

    def __init__(
        self, game: str, mode: str = "classic", house_level: int = 1, render_mode: None = None
    ) -> None:
        if house_level not in HOUSE_LEVELS:
            raise ValueError(f"house_level is a number from 1 to {HOUSE_LEVELS[-1]}.")
        self.mode = find_mode(game, mode)
        self.observation_space = new_observation_space(self.mode)
        self.action_space = gymnasium.spaces.Discrete(len(self.mode.actions))
        self._house_level = house_level
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode = Episode(self.mode, draw_seed(self.np_random), 1, self._house_level)
        return self._episode.observations()[0], self._episode.figures(0)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if (episode := self._episode) is None:
            raise ResetNeeded("Call reset() before step().")
        (reward,) = episode.step([action])
        # The end of a game's time is one of its rules, and no cut that the environment makes.
        return episode.observations()[0], reward, episode.is_over, False, episode.figures(0)
