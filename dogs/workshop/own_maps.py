"""`Simulator.own_maps`. It stands apart from `maps`, which is imported without a database."""

from dogs.own_maps.store import offered_to, town_in
from dogs.rules.config.writer import config_of
from gamehall.games.simulation import TrialMap
from gamehall.identity.models import Player


def own_maps(player: Player | None) -> list[TrialMap]:
    """A setup has the edition's id, under which a bot can go live on it."""
    return [
        TrialMap(str(each.map_id), each.name, {"config": config_of(town_in(each))})
        for each in offered_to(player)
    ]
