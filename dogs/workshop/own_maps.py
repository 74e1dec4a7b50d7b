"""`Simulator.own_maps`. It stands apart from `maps`, which is imported without a database."""

from dogs.own_maps.content import from_stored, town_of
from dogs.own_maps.store import offered_to
from dogs.rules.config.writer import config_of
from gamehall.games.simulation import TrialMap
from gamehall.identity.models import Player


def own_maps(player: Player | None) -> list[TrialMap]:
    towns = (town_of(from_stored(each.content), str(each.map_id)) for each in offered_to(player))
    return [TrialMap(town.id, town.name, {"config": config_of(town)}) for town in towns]
