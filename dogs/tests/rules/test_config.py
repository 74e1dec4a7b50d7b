import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dogs.rules.config import MAX_BYTES, Config
from dogs.rules.session import Session
from dogs.tests.mutations import mutations_of
from dogs.tests.towns import a_map, across, down, office, read, seeded

SHIPPED = Path(__file__).parents[2] / "maps.json"
FULL = {
    "defaultDogSpeed": 3,
    "defaultBagCapacity": 2,
    "pickupRadius": 0.5,
    "dogRetirementTime": 1.5,
    "lootGeneratorConfig": {"period": 1, "probability": 1},
    "maps": [a_map(offices=[office(5, 0)], name="Höfe 밥", dogSpeed=2, bagCapacity=0)],
}


def test_the_shipped_maps_have_no_fault_and_nothing_out_of_reach():
    config = Config(SHIPPED.read_bytes())
    assert (config.faults, config.warnings) == ([], [])
    assert list(config.towns) == ["map1", "harbour", "frost"]


def test_a_map_overrides_the_root_which_overrides_the_defaults():
    towns = [
        read({"maps": [a_map()]}).towns["map1"],
        read({**FULL, "maps": [a_map()]}).towns["map1"],
        read(FULL).towns["map1"],
    ]
    assert [(t.speed_per_s, t.bag_capacity, t.pickup_radius, t.retire_after_ms) for t in towns] == [
        (1.0, 3, 0.3, None),
        (3.0, 2, 0.5, 1500),
        (2.0, 0, 0.5, 1500),
    ]


def test_the_public_map_keeps_unknown_keys_and_number_types_and_drops_the_speed():
    entry = {"id": "a", "name": "A", "x": [1.0, None], "roads": [{"x0": 5, "y0": 0, "x1": 0}]}
    town = read({"maps": [{**entry, "dogSpeed": 4}]}).towns["a"]
    assert town.public_json == json.dumps(entry, separators=(",", ":")).encode()
    assert town.start == (5, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_reads_the_same_as_windows_editors_save_it(encoding):
    text = json.dumps(FULL, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    saved = Config(text.encode(encoding))
    assert saved.towns["map1"].public_json == read(FULL).towns["map1"].public_json


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{\n "maps": [,]}', "line 2, column 11: Not JSON: Expecting value"),
        (b"", "line 1, column 1: Not JSON: Expecting value"),
        ('{\n"ö": 1}'.encode("cp1252"), "line 2: The text is not UTF-8. Save the file as UTF-8"),
        (b'{"a": NaN}', "$.a: A number is NaN, infinite or too long"),
        (b'{"a": "\\ud800"}', "$: A string holds half of a surrogate pair"),
        (b"[" * 100_000, "$: The JSON is nested too deeply"),
        (b" " * (MAX_BYTES + 1), "$: The file is larger than 16 MiB"),
        (b"[]", "$: Expected `object`, got `array`"),
        (b"{}", "$: `maps` is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_its_place_and_cause(content, fault):
    assert list(map(str, Config(content).faults)) == [fault]


def test_every_fault_is_named_with_its_place():
    first = a_map({"x0": 0, "y0": 0, "x1": 3, "y1": 3}, {"x0": 0, "y0": 0}, dogSpeed=-1, name=7)
    second = a_map(offices=[office(1, 0), office(1, 0)], roads=[], name="a\0")
    assert list(map(str, read({"pickupRadius": "1", "maps": [first, second]}).faults)) == [
        "$.pickupRadius: Expected `float`, got `str`",
        "$.maps[0].name: Expected `str`, got `int`",
        "$.maps[0].dogSpeed: Expected `float` > 0.0",
        "$.maps[0].roads[0]: A road cannot be diagonal: give `x1` or `y1`, not both",
        "$.maps[0].roads[1]: A road needs an end: `x1` or `y1`",
        "$.maps[1].name: Must not hold a NUL character",
        "$.maps[1].roads: Must not be empty",
        "$.maps[1].offices[1].id: Duplicate id 'o1,0', which $.maps[1].offices[0] has too",
        "$.maps[1].id: Duplicate id 'map1', which $.maps[0] has too",
    ]


def test_roads_and_offices_out_of_reach_are_warned_of():
    roads = across(0, 0, 10), down(10, 0, 10), across(1, 0, 8)
    offices = office(10.9, 5), office(11, 5), office(4, 1)
    config = read({"maps": [a_map(*roads, offices=offices)]})
    assert config.faults == []
    assert [warning.place for warning in config.warnings] == [
        "$.maps[0].roads[2]",
        "$.maps[0].offices[1]",
        "$.maps[0].offices[2]",
    ]


@settings(seeded, max_examples=500)
@given(mutations_of(FULL).map(lambda document: json.dumps(document).encode()) | st.binary())
def test_a_damaged_file_is_refused_or_can_be_played(content):
    config = Config(content)
    assert config.faults or config.towns
    assert all(warning.place.startswith("$") for warning in config.warnings)
    for town in config.towns.values():
        session = Session(town)
        dog = session.add(1, "Rex", town.start)
        for move in "RDLU":
            session.steer(dog, move, assist=True)
            session.advance(86_400_000, Random(1))
        assert town.roads.under(dog.pos)
