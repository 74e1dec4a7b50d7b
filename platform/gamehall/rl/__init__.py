"""The games as environments for reinforcement learning. It needs the extra `gamehall[rl]`.

Importing it registers the Gymnasium ids. Nothing here needs a database or Django's settings.
"""

import gymnasium

from gamehall.rl.modes import find_mode
from gamehall.rl.parallel import GameParallelEnv

for _id, _game in {"gamehall/Dogs-v0": "dogs", "gamehall/Maze-v0": "maze"}.items():
    gymnasium.register(_id, "gamehall.rl.single:GameEnv", kwargs={"game": _game})


def parallel_env(game: str, mode: str | None = None) -> GameParallelEnv:
    """A PettingZoo environment of four agents. Without a `mode` they play the game's team mode."""
    return GameParallelEnv(find_mode(game, mode))
