"""Makes the small towns of the lessons, and names the shipped one that some borrow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy as _

from dogs.options import SHIPPED_MAPS
from dogs.workshop.maps import read_maps
from gamehall.games.simulation import TrialMap

Place = tuple[int, int]
Street = Sequence[Place]
"""Its ends and its corners."""

_VALUES = {"bone": 10, "ball": 15, "key": 25, "wallet": 40, "ring": 50, "crown": 100}
BONE, BALL, KEY, WALLET, RING, CROWN = range(len(_VALUES))
_NAME = _("This lesson's town")
_BESIDE = [(0, -2), (0, 2), (2, 0), (-2, 0)]

VILLAGE = read_maps(SHIPPED_MAPS)[0]


def town(
    streets: Sequence[Street],
    offices: Sequence[Place],
    layouts: Iterable[dict[str, Any]],
    *,
    seconds: int,
    bag: int = 3,
    theme: str = "meadow",
    has_new_things: bool = False,
    **setup: Any,
) -> TrialMap:
    """A dog runs five blocks a second there. `setup` has more of dogs.rules.simulation.Setup."""
    config = {
        "defaultDogSpeed": 5,
        "defaultBagCapacity": bag,
        "pickupRadius": 0.6,
        "lootGeneratorConfig": {"period": 1, "probability": 0.9} if has_new_things else None,
        "maps": [_plan(streets, offices, theme)],
    }
    fixed = {"config": config, "dogs": 1, "durationMs": seconds * 1000, "layouts": list(layouts)}
    return TrialMap("lesson", _NAME, fixed | setup)


def stocked_village(types: Sequence[int], *, seconds: int) -> TrialMap:
    """With so many things, none near an office, that a bot's choices outweigh its luck."""
    (plan,) = VILLAGE.setup["config"]["maps"]
    offices = [(each["x"], each["y"]) for each in plan["offices"]]
    places = {
        (x, y)
        for road in plan["roads"]
        for x, y in _places_on(
            (road["x0"], road["y0"]), (road.get("x1", road["x0"]), road.get("y1", road["y0"]))
        )
        if all(abs(x - at[0]) + abs(y - at[1]) > 5 for at in offices)
    }
    layouts = [
        layout(offices[seed % len(offices)], scattered(seed, places, types)) for seed in range(10)
    ]
    fixed = {"durationMs": seconds * 1000, "layouts": layouts}
    return replace(VILLAGE, setup=VILLAGE.setup | fixed)


def layout(start: Place, things: dict[Place, int]) -> dict[str, Any]:
    """Where the dog begins, and the type of the thing at each place."""
    return {"start": start, "things": [{"type": kind, "pos": at} for at, kind in things.items()]}


def scattered(seed: int, places: Iterable[Place], types: Sequence[int]) -> dict[Place, int]:
    """A thing of each of these types, at places that the seed picks."""
    return dict(zip(Random(seed).sample(sorted(places), len(types)), types, strict=True))


def grid(width: int, height: int, every: int) -> list[Street]:
    across: list[Street] = [[(0, y), (width, y)] for y in range(0, height + 1, every)]
    return across + [[(x, 0), (x, height)] for x in range(0, width + 1, every)]


def rivals_town(
    streets: Sequence[Street], office: Place, middle: Place, *, seconds: int, **rules: Any
) -> TrialMap:
    """The streets are mirrored through `middle`, and `office` is the left one."""
    plan = _plan(streets, [office, (2 * middle[0] - office[0], office[1])], "meadow")
    for team, each in enumerate(plan["offices"]):
        each["team"] = team
    plan |= {"dogSpeed": 5, "safeRadius": 2, "middle": {"x": middle[0], "y": middle[1]}, **rules}
    return TrialMap("lesson", _NAME, {"map": plan, "durationMs": seconds * 1000})


def _plan(streets: Sequence[Street], offices: Sequence[Place], theme: str) -> dict[str, Any]:
    roads = [road for street in streets for road in pairwise(street)]
    paved = {place for road in roads for place in _places_on(*road)}
    drawn = [_office(number, place, paved) for number, place in enumerate(offices)]
    taken = paved | {(each["x"] + each["offsetX"], each["y"] + each["offsetY"]) for each in drawn}
    return {
        "id": "lesson",
        "name": "Lesson",
        "theme": theme,
        "roads": [
            {"x0": x0, "y0": y0} | ({"x1": x1} if y0 == y1 else {"y1": y1})
            for (x0, y0), (x1, y1) in roads
        ],
        "offices": drawn,
        "buildings": list(_houses(paved, taken)),
        "lootTypes": [{"name": name, "value": value} for name, value in _VALUES.items()],
    }


def _places_on(start: Place, end: Place) -> Iterable[Place]:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
    return product(range(left, right + 1), range(top, bottom + 1))


def _office(number: int, place: Place, paved: set[Place]) -> dict[str, Any]:
    x, y = place
    dx, dy = next(
        (dx, dy)
        for dx, dy in _BESIDE
        if paved.isdisjoint(_places_on((x + dx - 1, y + dy - 1), (x + dx + 1, y + dy + 1)))
    )
    return {"id": f"o{number}", "x": x, "y": y, "offsetX": dx, "offsetY": dy}


def _houses(paved: set[Place], taken: set[Place]) -> Iterator[dict[str, int]]:
    """A row along the top of the town, where they hide no street from the camera."""
    top = min(y for _x, y in paved)
    for x in range(1, max(x for x, _y in paved) - 1, 4):
        if taken.isdisjoint(_places_on((x - 1, top - 3), (x + 3, top - 1))):
            yield {"x": x, "y": top - 3, "w": 2, "h": 2}
