"""What a game or a feature tells the hall about itself."""

from gamehall.games.feature_config import FeatureConfig, features
from gamehall.games.game_config import GameConfig, games

__all__ = ["FeatureConfig", "GameConfig", "features", "games"]
