"""What a new map begins as."""

import json
from typing import Any

from django.utils.translation import gettext as _

from dogs.options import current_options
from dogs.own_maps.changes import no_such_map
from dogs.own_maps.content import one_map
from dogs.own_maps.ids import map_of
from dogs.own_maps.store import config_file, public_editions
from dogs.phrases import town_phrase
from dogs.rules.config.writer import config_of

MAX_COPIED_NAME = 80


def starter(like: str) -> dict[str, Any]:
    """One street, or a copy of the shipped or public map with this id. Raises `Refused`."""
    if not like:
        return _one_street()
    if town := current_options().towns.get(like):
        config, name = config_of(town), str(town_phrase(town.name))
        if town.retire_after_ms is not None:
            config["dogRetirementTime"] = town.retire_after_ms / 1000
    elif edition := public_editions().filter(map=map_of(like)).first():
        config, name = config_file(edition), edition.name
    else:
        raise no_such_map()
    config["maps"][0]["name"] = _("%(name)s (copy)") % {"name": name[:MAX_COPIED_NAME]}
    copied = one_map(json.dumps(config).encode())
    del copied["maps"][0]["id"]
    return copied


def _one_street() -> dict[str, Any]:
    town = {
        "name": _("New town"),
        "theme": "meadow",
        "roads": [{"x0": 0, "y0": 0, "x1": 8}],
        "offices": [],
        "buildings": [],
        "lootTypes": [{"name": "bone", "value": 10}, {"name": "ball", "value": 15}],
    }
    return {
        "defaultDogSpeed": 4.5,
        "defaultBagCapacity": 3,
        "pickupRadius": 0.5,
        "dogRetirementTime": 60,
        "lootGeneratorConfig": {"period": 1, "probability": 0.9},
        "maps": [town],
    }
