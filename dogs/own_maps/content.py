"""Checks a config that comes from a client, and gives a map its stored form."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal

import msgspec

from dogs.own_maps.limits import MAX_FILE_BYTES, OUT_OF_RANGE, TOO_MANY, check_limits
from dogs.rules.config import Config
from dogs.rules.config.findings import Finding
from dogs.rules.simulation import Setup
from dogs.rules.town import Town
from gamehall.refusal import Refused
from gamehall.text import translated

MAX_TRIAL_DOGS = 10
MAX_TRIAL_MS = 300_000


class Stored(msgspec.Struct):
    version: Literal[1]
    config: dict[str, Any]
    """A config file with one map."""


def read_limited(content: bytes) -> Config:
    """Past a limit, its one fault names that limit, and nothing else is looked at."""
    return Config(content, MAX_FILE_BYTES, lambda document: islice(check_limits(document), 1))


def to_stored(config: dict[str, Any]) -> str:
    return msgspec.json.encode(Stored(1, config)).decode()


def from_stored(stored: str) -> dict[str, Any]:
    return msgspec.json.decode(stored, type=Stored).config


def with_map_keys(config: dict[str, Any], **keys: str) -> dict[str, Any]:
    return config | {"maps": [config["maps"][0] | keys]}


def town_of(config: dict[str, Any], map_id: str) -> Town:
    return Config(json.dumps(with_map_keys(config, id=map_id)).encode()).towns[map_id]


def cause_of(finding: Finding) -> str:
    """In the reader's language."""
    return translated(Refused("badMap", finding.template, **finding.values))


def refusal_for(finding: Finding) -> Refused:
    return Refused("badMap", "%(field)s: %(error)s", field=finding.place, error=cause_of(finding))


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
    for fault in check_one_map(read_limited(json.dumps(setup.config).encode())):
        yield Finding(f"$.config{fault.place.removeprefix('$')}", fault.template, **fault.values)
