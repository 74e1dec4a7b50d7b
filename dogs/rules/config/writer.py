"""Turns a town back into a config."""

import json
from typing import Any

from dogs.rules.town import Town


def config_of(town: Town) -> dict[str, Any]:
    """A config file that gives this town again, but that no dog retires in it."""
    rate = town.loot_rate
    return {
        "defaultDogSpeed": town.speed_per_s,
        "defaultBagCapacity": town.bag_capacity,
        "pickupRadius": town.pickup_radius,
        "lootGeneratorConfig": rate and {"period": rate.period_s, "probability": rate.probability},
        "maps": [json.loads(town.public_json)],
    }
