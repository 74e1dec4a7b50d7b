"""The flags of `serve` that belong to dogs."""

import json
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from dogs.rules.config import MAX_BYTES, Config
from dogs.rules.rivals.town import MirroredTown, town_of
from dogs.rules.town import Town
from gamehall.refusal import Refused

SHIPPED_MAPS = Path(__file__).with_name("maps.json")
RIVALS_MAPS = Path(__file__).with_name("rivals_maps.json")


@dataclass(frozen=True)
class Options:
    towns: Mapping[str, Town]
    tick_ms: int = 50
    random_spawn: bool = True
    save_every_ms: int = 5000
    www_root: Path | None = None

    @classmethod
    def from_flags(cls, flags: Mapping[str, Any]) -> Self:
        path, www_root = Path(flags["config_file"]), flags["www_root"]
        config = read_config(path)
        if config.faults:
            first, *others = config.faults
            more = f" (`gamehall check_maps` lists {len(others)} more)" if others else ""
            raise ImproperlyConfigured(f"{path}: {first}{more}")
        if www_root and not Path(www_root).is_dir():
            raise ImproperlyConfigured(f"{www_root}: --www-root must be a folder")
        return cls(
            config.towns,
            flags["tick_period"],
            flags["randomize_spawn_points"],
            flags["save_state_period"],
            Path(www_root).resolve() if www_root else None,
        )

    def town(self, map_id: str) -> Town:
        if map_id not in self.towns:
            raise Refused("mapNotFound", "Map not found")
        return self.towns[map_id]


def current_options() -> Options:
    """What the server was started with. A command that serves nothing gets the defaults."""
    app: Any = apps.get_app_config("dogs")
    if app.options is None:
        app.options = Options(read_config(SHIPPED_MAPS).towns)
    options: Options = app.options
    return options


@cache
def rivals_towns() -> Mapping[str, MirroredTown]:
    """By id. They are the same in every hall, whatever its `--config-file`."""
    return {each["id"]: town_of(each) for each in json.loads(RIVALS_MAPS.read_bytes())["maps"]}


def rivals_town(map_id: str) -> MirroredTown:
    if map_id not in rivals_towns():
        raise Refused("mapNotFound", "Map not found")
    return rivals_towns()[map_id]


def read_config(path: Path) -> Config:
    try:
        with path.open("rb") as file:
            return Config(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ImproperlyConfigured(f"{path}: {error.strerror}") from error


def add_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("dogs")
    group.add_argument("--config-file", default=SHIPPED_MAPS, help="Your own maps, as JSON.")
    group.add_argument(
        "--tick-period",
        type=milliseconds,
        default=Options.tick_ms,
        metavar="MS",
        help="0 stops the clock: time then passes only by POST /api/v1/game/tick.",
    )
    group.add_argument(
        "--randomize-spawn-points",
        action=BooleanOptionalAction,
        default=Options.random_spawn,
        help="Without it, dogs start where the map's first road does.",
    )
    group.add_argument("--www-root", metavar="DIR", help="Serve your own client at /.")
    group.add_argument(
        "--save-state-period",
        type=milliseconds,
        default=Options.save_every_ms,
        metavar="MS",
        help="Game time between snapshots.",
    )


def milliseconds(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number of milliseconds, 0 or more")
    return int(text)
