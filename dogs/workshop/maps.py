"""Towns as a trial is given them."""

import json
from collections.abc import Iterable
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from dogs.options import read_config, rivals_towns
from dogs.phrases import town_phrase
from dogs.rules.config.writer import config_of
from dogs.rules.town import Town
from gamehall.games.simulation import TrialMap


def trial_maps(towns: Iterable[Town]) -> list[TrialMap]:
    return [
        TrialMap(town.id, lazy(_shown_name, str)(town.name), {"config": config_of(town)})
        for town in towns
    ]


def rivals_maps() -> list[TrialMap]:
    return [
        TrialMap(key, lazy(_shown_name, str)(town.plain.name), {"map": json.loads(town.map_json)})
        for key, town in rivals_towns().items()
    ]


def read_maps(path: Path) -> list[TrialMap]:
    config = read_config(path)
    if config.faults:
        raise ImproperlyConfigured(f"{path}: {config.faults[0]}")
    return trial_maps(config.towns.values())


def _shown_name(name: str) -> str:
    return str(town_phrase(name))
