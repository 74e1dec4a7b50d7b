"""A player's download."""

from typing import Any

from gamehall.games import GameConfig, installed_features, installed_games
from gamehall.identity.models import Player


def export_player(player: Player) -> dict[str, Any]:
    results = player.result_set.order_by("created")
    return {
        "format": 2,
        "name": player.name,
        "account": player.user.username if player.user else None,
        "created": player.created,
        "language": player.language or None,
        "results": list(
            results.values("game", "name", "score", "duration_ms", "summary", "link", "created")
        ),
        "keys": list(player.keys.values("name", "created")),
        "bots": [export_player(bot) for bot in player.bots.all()],
        **{
            feature.label: data
            for feature in installed_features()
            if not isinstance(feature, GameConfig)
            and (data := feature.export_player(player)) is not None
        },
        "games": {game.label: game.export_player(player) for game in installed_games()},
    }
