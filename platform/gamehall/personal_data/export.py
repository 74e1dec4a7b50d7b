"""A player's download."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gamehall.games import installed_features, installed_games
from gamehall.identity.models import Player


def export_player(player: Player) -> dict[str, Any]:
    return next(export_players([player]))


def export_players(players: Sequence[Player]) -> Iterator[dict[str, Any]]:
    """Each is read when its turn comes."""
    exports = {feature.label: feature.export_players(players) for feature in installed_features()}
    for player in players:
        yield _export(player, {label: next(export) for label, export in exports.items()})


def _export(player: Player, by_label: Mapping[str, Any]) -> dict[str, Any]:
    results = player.result_set.order_by("created")
    games = {game.label: by_label[game.label] for game in installed_games()}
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
        **{key: data for key, data in by_label.items() if key not in games and data is not None},
        "games": games,
    }
