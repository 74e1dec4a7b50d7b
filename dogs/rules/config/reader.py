"""Turns the bytes of a config file into towns, or into a list of all that is wrong with it."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from math import isfinite
from typing import Any, TypeVar

import msgspec

from dogs.rules.config.findings import Finding, list_at
from dogs.rules.config.format import (
    BuildingEntry,
    ConfigFile,
    LootTypeEntry,
    MapEntry,
    OfficeEntry,
    RoadEntry,
)
from dogs.rules.config.layout import Layout
from dogs.rules.config.spelling import check_spelling, read_object
from dogs.rules.loot import LootRate
from dogs.rules.roads import Roads
from dogs.rules.spots import Spots
from dogs.rules.town import OFFICE_RADIUS, Town
from gamehall.refusal import gettext_noop

MAX_BYTES = 16 * 2**20
MAX_PLACE = 200

Entry = TypeVar("Entry", bound=msgspec.Struct)


class Config:
    """What a file holds. `towns` is only complete if there are no `faults`."""

    def __init__(
        self,
        content: bytes,
        max_bytes: int = MAX_BYTES,
        check_first: Callable[[Any], Iterable[Finding]] = lambda _: (),
    ) -> None:
        """If `check_first` finds fault with the parsed document, it is read no further."""
        self.towns: dict[str, Town] = {}
        self.faults: list[Finding] = []
        self._layouts: list[Layout] = []
        document = self.document = self._parse(content, max_bytes)
        self.faults = self.faults or list(check_first(document))
        self._is_unread = bool(self.faults)
        if self._is_unread:
            return
        root = self._convert(document, ConfigFile, "$")
        maps = list_at(document, "maps")
        for index, raw in enumerate(maps):
            self._read_map(raw, root, f"$.maps[{index}]")
        self._check_ids(maps, "$.maps")

    @cached_property
    def warnings(self) -> list[Finding]:
        """What loads, but is unlikely to be what its author meant."""
        if self._is_unread:
            return []
        in_layouts = (finding for layout in self._layouts for finding in layout.check())
        return [*check_spelling(self.document), *in_layouts]

    def _parse(self, content: bytes, max_bytes: int) -> Any:
        if len(content) > max_bytes:
            cause = gettext_noop("The file is larger than %(most)s MiB")
            return self._fault("$", cause, most=max_bytes >> 20)
        document = None
        try:
            # Unlike msgspec, json reads what Windows editors save, and counts lines.
            document = json.loads(content, object_pairs_hook=read_object)
            json.dumps(document, allow_nan=False, ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            self._fault(place, gettext_noop("Not JSON: %(error)s"), error=error.msg)
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            self._fault(
                f"line {line}", gettext_noop("The text is not UTF-8. Save the file as UTF-8")
            )
        except UnicodeEncodeError:
            self._fault("$", gettext_noop("A string holds half of a surrogate pair"))
        except RecursionError:
            self._fault("$", gettext_noop("The JSON is nested too deeply"))
        except ValueError:
            cause = gettext_noop("A number is NaN, infinite or too long")
            self._fault(_place_of_no_number(document), cause)
        else:
            return document

    def _read_map(self, raw: Any, root: ConfigFile | None, place: str) -> None:
        faults_before = len(self.faults)
        entry = self._convert(raw, MapEntry, place)
        roads = self._convert_all(raw, "roads", RoadEntry, place)
        offices = self._convert_all(raw, "offices", OfficeEntry, place)
        loot_types = self._convert_all(raw, "lootTypes", LootTypeEntry, place)
        buildings = self._convert_all(raw, "buildings", BuildingEntry, place)
        self._check_ids(list_at(raw, "offices"), f"{place}.offices")
        if root is None or entry is None or len(self.faults) > faults_before:
            return

        office_spots = Spots(OFFICE_RADIUS)
        for number, office in enumerate(offices):
            office_spots.add(number, (office.x, office.y))
        generator, retire_after_s = root.loot_generator_config, root.dog_retirement_time
        capacity = entry.bag_capacity
        town = self.towns[entry.id] = Town(
            id=entry.id,
            name=entry.name,
            roads=Roads(road.as_road() for road in roads),
            start=(roads[0].x0, roads[0].y0),
            offices=office_spots,
            speed_per_s=entry.dog_speed or root.default_dog_speed,
            bag_capacity=root.default_bag_capacity if capacity is None else capacity,
            pickup_radius=root.pickup_radius,
            loot_values=tuple(loot_type.value for loot_type in loot_types),
            loot_rate=LootRate(generator.period, generator.probability) if generator else None,
            retire_after_ms=None if retire_after_s is None else round(retire_after_s * 1000),
            public_json=msgspec.json.encode({k: v for k, v in raw.items() if k != "dogSpeed"}),
        )
        self._layouts.append(Layout(place, town, roads, offices, buildings))

    def _convert(self, raw: Any, kind: type[Entry], place: str) -> Entry | None:
        try:
            return msgspec.convert(raw, kind)
        except msgspec.ValidationError as error:
            # msgspec stops at the first fault, so go through the fields for all of them.
            self.faults += list(_field_faults(raw, kind, place)) or [Finding.of_error(error, place)]
            return None

    def _convert_all(self, parent: Any, key: str, kind: type[Entry], place: str) -> list[Entry]:
        entries = (
            self._convert(raw, kind, f"{place}.{key}[{index}]")
            for index, raw in enumerate(list_at(parent, key))
        )
        return [entry for entry in entries if entry is not None]

    def _check_ids(self, items: list[Any], place: str) -> None:
        first_with: dict[str, int] = {}
        for index, item in enumerate(items):
            if isinstance(item, dict) and isinstance(item.get("id"), str):
                first = first_with.setdefault(item["id"], index)
                if first != index:
                    cause = gettext_noop("Duplicate id %(id)s, which %(other)s has too")
                    other = f"{place}[{first}]"
                    self._fault(f"{place}[{index}].id", cause, id=repr(item["id"]), other=other)

    def _fault(self, place: str, cause: str, **values: str | float) -> None:
        self.faults.append(Finding(place, cause, **values))


def _place_of_no_number(document: Any) -> str:
    """Of a NaN or an infinity, or the root if the text could not be parsed."""
    unseen = [("$", document)]
    while unseen:
        place, value = unseen.pop()
        if isinstance(value, float) and not isfinite(value):
            return place
        if isinstance(value, dict):
            unseen += [(f"{place}.{key}"[:MAX_PLACE], child) for key, child in value.items()]
        elif isinstance(value, list):
            unseen += [(f"{place}[{at}]"[:MAX_PLACE], child) for at, child in enumerate(value)]
    return "$"


def _field_faults(raw: Any, kind: type[msgspec.Struct], place: str) -> Iterator[Finding]:
    if not isinstance(raw, dict):
        return
    for field in msgspec.structs.fields(kind):
        key = field.encode_name
        if key in raw:
            try:
                msgspec.convert(raw[key], field.type)
            except msgspec.ValidationError as error:
                yield Finding.of_error(error, f"{place}.{key}")
        elif field.required:
            yield Finding(place, gettext_noop("`%(key)s` is missing"), key=key)
