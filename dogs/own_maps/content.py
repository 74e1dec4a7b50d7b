"""Checks a config that comes from a client, and gives a map its stored form."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, Literal

import msgspec
from django.utils.translation import gettext as _

from dogs.own_maps.limits import MAX_FILE_BYTES, OUT_OF_RANGE, TOO_MANY, check_limits
from dogs.rules.config import Config
from dogs.rules.config.findings import Finding
from dogs.rules.simulation import Layout, Setup
from dogs.rules.town import Town
from gamehall.identity.blocked_words import refuse_blocked_words
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused, gettext_noop
from gamehall.text import translated

MAX_MAP_NAME = 100
MAX_TRIAL_DOGS = 10
MAX_TRIAL_MS = 300_000
MAX_LAYOUTS = 50
MAX_LAID_THINGS = 200


class Stored(msgspec.Struct):
    version: Literal[1]
    config: dict[str, Any]
    """A config file with one map."""


def read_limited(content: bytes) -> Config:
    """Past a limit, its one fault names that limit, and nothing else is looked at."""
    config = Config(content, MAX_FILE_BYTES, lambda document: islice(check_limits(document), 1))
    config.faults = config.faults or list(_name_faults(config.document["maps"]))
    return config


def _name_faults(maps: list[Any]) -> Iterator[Finding]:
    for index, raw in enumerate(maps):
        checks: list[tuple[str, Callable[[], object]]] = [
            ("name", partial(parse_name, raw["name"], MAX_MAP_NAME))
        ]
        checks.append(("name", partial(refuse_blocked_words, raw["name"])))
        checks += [
            (f"lootTypes[{number}].name", partial(refuse_blocked_words, kind["name"]))
            for number, kind in enumerate(raw.get("lootTypes", []))
        ]
        for key, check in checks:
            try:
                check()
            except Refused as refusal:
                yield Finding(f"$.maps[{index}].{key}", refusal.template, **refusal.values)


def split_maps(config: Config) -> list[dict[str, Any]]:
    """For each map of a file without faults, a file with the same settings and only that map."""
    return [config.document | {"maps": [raw]} for raw in config.document["maps"]]


def one_map(content: bytes) -> dict[str, Any]:
    """The document, if it is a file with one map and no fault. Raises `Refused`."""
    config = read_limited(content)
    for fault in check_one_map(config):
        raise refusal_for(fault)
    return split_maps(config)[0]


def to_stored(config: dict[str, Any]) -> str:
    return msgspec.json.encode(Stored(1, config)).decode()


def from_stored(stored: str) -> dict[str, Any]:
    return msgspec.json.decode(stored, type=Stored).config


def town_of(config: dict[str, Any], map_id: str) -> Town:
    named = config | {"maps": [config["maps"][0] | {"id": map_id}]}
    return Config(json.dumps(named).encode()).towns[map_id]


def cause_of(finding: Finding) -> str:
    """In the reader's language."""
    return translated(Refused("badMap", finding.template, **finding.values))


def refusal_for(finding: Finding) -> Refused:
    place = finding.place
    if in_text := re.fullmatch(r"line (?P<line>\d+)(?:, column (?P<column>\d+))?", place):
        words = _("line %(line)s, column %(column)s") if in_text["column"] else _("line %(line)s")
        place = words % in_text.groupdict()
    return Refused("badMap", "%(field)s: %(error)s", field=place, error=cause_of(finding))


def check_one_map(config: Config) -> Iterator[Finding]:
    """Its faults, where a file may hold only one map."""
    yield from config.faults
    if len(config.towns) > 1:
        yield Finding("$.maps", TOO_MANY, count=len(config.towns), most=1)


def check_setup(setup: Any) -> None:
    """`Simulator.check_setup`."""
    for finding in _setup_faults(setup):
        raise refusal_for(finding)


def _setup_faults(raw: Any) -> Iterator[Finding]:
    try:
        setup = msgspec.convert(raw, Setup)
    except msgspec.ValidationError as error:
        yield Finding.of_error(error, "$")
        return
    if not 1 <= setup.dogs <= MAX_TRIAL_DOGS:
        yield Finding("$.dogs", OUT_OF_RANGE, least=1, most=MAX_TRIAL_DOGS)
    if not 100 <= setup.duration_ms <= MAX_TRIAL_MS:
        yield Finding("$.durationMs", OUT_OF_RANGE, least=100, most=MAX_TRIAL_MS)
    # The limits come first, since a config that is nested too deeply cannot be written as JSON.
    yield from map(_in_setup, check_limits(setup.config))
    config = read_limited(json.dumps(setup.config).encode())
    yield from map(_in_setup, check_one_map(config))
    if len(setup.layouts) > MAX_LAYOUTS:
        yield Finding("$.layouts", TOO_MANY, count=len(setup.layouts), most=MAX_LAYOUTS)
    for town in config.towns.values():
        for index, layout in enumerate(setup.layouts):
            yield from _layout_faults(layout, town, f"$.layouts[{index}]")


def _in_setup(fault: Finding) -> Finding:
    return Finding(f"$.config{fault.place.removeprefix('$')}", fault.template, **fault.values)


def _layout_faults(layout: Layout, town: Town, place: str) -> Iterator[Finding]:
    off_road = gettext_noop("Is not on a road")
    if not town.roads.under(layout.start):
        yield Finding(f"{place}.start", off_road)
    if len(layout.things) > MAX_LAID_THINGS:
        yield Finding(f"{place}.things", TOO_MANY, count=len(layout.things), most=MAX_LAID_THINGS)
    for index, thing in enumerate(layout.things):
        if not town.roads.under(thing.pos):
            yield Finding(f"{place}.things[{index}].pos", off_road)
        if thing.type not in range(len(town.loot_values)):
            most = len(town.loot_values) - 1
            yield Finding(f"{place}.things[{index}].type", OUT_OF_RANGE, least=0, most=most)
