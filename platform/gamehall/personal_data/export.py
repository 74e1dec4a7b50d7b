"""A player's download."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gamehall.games import installed_features, installed_games
from gamehall.games.class_hooks import Roster
from gamehall.identity.models import Player


def export_player(player: Player) -> dict[str, Any]:
    by_label = {each.label: next(each.export_players([player])) for each in installed_features()}
    return _export(player, by_label)


def export_pupils(roster: Roster, players: Sequence[Player]) -> Iterator[dict[str, Any]]:
    """What the teachers of a class may see of each. Each is read when its turn comes."""
    exports = {each.label: each.export_in_class(roster, players) for each in installed_features()}
    for player in players:
        by_label = {label: next(export) for label, export in exports.items()}
        yield _export(player, by_label, is_shared=player.pk in roster.shared)


def _export(
    player: Player, by_label: Mapping[str, Any], *, is_shared: bool = False
) -> dict[str, Any]:
    results, keys, bots = (
        player.result_set.order_by("created"),
        player.keys.all(),
        player.bots.all(),
    )
    if is_shared:
        results, keys, bots = results.none(), keys.none(), bots.none()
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
        "keys": list(keys.values("name", "created")),
        "bots": [export_player(bot) for bot in bots],
        **({"shared": True} if is_shared else {}),
        **{key: data for key, data in by_label.items() if key not in games and data is not None},
        "games": games,
    }
