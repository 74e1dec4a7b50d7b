"""Mistakes that leave a config playable."""

import pytest

from dogs.rules.config import Config
from dogs.tests.towns import a_map, across, down, office, read


def warnings_of(*roads, root=None, **keys):
    config = read({**(root or {}), "maps": [a_map(*roads, **keys)]})
    assert (config.faults, list(config.towns)) == ([], ["map1"])
    return [str(warning).replace("$.maps[0].", "") for warning in config.warnings]


def building(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


@pytest.mark.parametrize(
    ("key", "likely"),
    [
        ("bagCapcity", "bagCapacity"),
        ("bag_capacity", "bagCapacity"),
        ("defaultBagCapacity", "bagCapacity"),
        ("DOGSPEED", "dogSpeed"),
        ("speed", "dogSpeed"),
        ("dogSpeed ", "dogSpeed"),
        ("office", "offices"),
        ("thème", "theme"),
    ],
)
def test_a_misspelt_key_of_a_map_is_named_with_the_likely_one(key, likely):
    assert warnings_of(**{key: 2}) == [f"{key}: Is ignored. Did you mean `{likely}`?"]


def test_keys_are_checked_at_every_level():
    generator = {"period": 1, "probability": 1, "probabilty": 0.5}
    assert warnings_of(
        {**across(0, 0, 5), "Y1": 3},
        root={"pickUpRadius": 1, "lootGeneratorConfig": generator},
        lootTypes=[{"name": "bone", "vaule": 10}],
        offices=[{**office(1, 0), "ofsetX": 1}],
    ) == [
        "$.pickUpRadius: Is ignored. Did you mean `pickupRadius`?",
        "$.lootGeneratorConfig.probabilty: Is ignored. Did you mean `probability`?",
        "roads[0].Y1: Is ignored. Did you mean `y1`?",
        "offices[0].ofsetX: Is ignored. Did you mean `offsetX`?",
        "lootTypes[0].vaule: Is ignored. Did you mean `value`?",
    ]


def test_a_key_at_the_wrong_level_is_told_where_it_belongs():
    assert warnings_of(root={"period": 5, "dogSpeed": 3}, dogRetirementTime=5) == [
        "$.period: Is ignored here. `period` belongs in `lootGeneratorConfig`",
        "$.dogSpeed: Is ignored here. `dogSpeed` belongs in a map",
        "dogRetirementTime: Is ignored here. `dogRetirementTime` belongs at the root",
    ]


def test_a_missing_key_gets_its_fault_and_the_likely_misspelling():
    config = read({"maps": [{"di": "a", "name": "A", "roads": [across(0, 0, 5)]}]})
    assert list(map(str, [*config.faults, *config.warnings])) == [
        "$.maps[0]: `id` is missing",
        "$.maps[0].di: Is ignored. Did you mean `id`?",
    ]


def test_keys_for_a_client_of_ones_own_are_left_alone():
    loot = {"name": "key", "file": "k.obj", "type": "obj", "rotation": 9, "color": "", "scale": 1}
    root = {"$schema": "", "comment": "", "name": "Ours", "version": 2}
    assert warnings_of(root=root, lootTypes=[loot], description="", author="", music="") == []


def test_a_repeated_key_is_warned_of_and_the_last_counts():
    road = b'{"x0": 0, "y0": 0, "x1": 1, "x1": 5}'
    config = Config(b'{"maps": [{"id": "a", "name": "A", "roads": [%s]}]}' % road)
    [warning] = config.warnings
    assert warning.place == "$.maps[0].roads[0].x1"
    assert config.towns["a"].public_json.endswith(b'"x1":5}]}')


@pytest.mark.parametrize(
    ("theme", "advice"),
    [("Seasid", "Did you mean `seaside`?"), (["x"], "Choose from meadow, seaside, snow")],
)
def test_an_unknown_theme_is_warned_of(theme, advice):
    assert warnings_of(theme=theme) == [f"theme: No such theme. {advice}"]


def test_a_building_on_a_road_is_warned_of_but_not_one_that_touches_it():
    roads = across(0, 0, 5), across(0, 5, 10), down(10, 0, 10)
    buildings = [building(6, -1, 2, 2), building(1, 0.4, 2, 2), building(10.3, 5, 2, 2)]
    assert warnings_of(*roads, buildings=buildings) == [
        "buildings[0]: Stands on the road roads[1]",
        "buildings[2]: Stands on the road roads[2]",
    ]


def test_an_office_or_a_building_that_is_drawn_on_something_else_is_warned_of():
    buildings = [building(1, -4, 3, 3), building(4, -4, 2, 2), building(5, -5, 2, 2)]
    assert warnings_of(buildings=buildings, offices=[office(2, 0), office(10, 5)]) == [
        "offices[1]: Stands on the road roads[1]",
        "offices[0]: Stands on buildings[0]",
        "buildings[2]: Stands on buildings[1]",
    ]
