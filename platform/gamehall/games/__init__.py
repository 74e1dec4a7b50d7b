"""What a game or a feature tells the hall about itself."""

from gamehall.games.feature_config import (
    FeatureConfig,
    features,
    installed_features,
    started_features,
)
from gamehall.games.game_config import GameConfig, games, installed_games, started_games

__all__ = [
    "FeatureConfig",
    "GameConfig",
    "features",
    "games",
    "installed_features",
    "installed_games",
    "started_features",
    "started_games",
]
