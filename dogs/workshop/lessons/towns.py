"""The small towns of the first lessons, and the village of the last."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from dogs.options import SHIPPED_MAPS
from dogs.workshop.maps import read_maps
from gamehall.games.simulation import TrialMap


def _town(
    roads: list[dict[str, int]], office: tuple[int, int], seconds: int, *, has_things: bool
) -> TrialMap:
    """The dog is alone. Where there are things to find, it starts anywhere."""
    town: dict[str, Any] = {
        "id": "lesson",
        "name": "Lesson",
        "roads": roads,
        "offices": [{"id": "o0", "x": office[0], "y": office[1], "offsetX": 0, "offsetY": -2}],
        "buildings": [{"x": x, "y": -3, "w": 2, "h": 2} for x in (1, 4, 11)],
        "lootTypes": [{"name": "bone", "value": 10}, {"name": "ball", "value": 10}],
    }
    if office[1]:
        town["offices"][0] |= {"offsetX": 2, "offsetY": 0}
    config = {
        "defaultDogSpeed": 4.5,
        "pickupRadius": 0.5,
        "lootGeneratorConfig": {"period": 1, "probability": 0.9} if has_things else None,
        "maps": [town],
    }
    setup = {"config": config, "dogs": 1, "durationMs": seconds * 1000, "randomStart": has_things}
    return TrialMap("lesson", _("This lesson's town"), setup)


_STREET = {"x0": 0, "y0": 0, "x1": 16}

EMPTY_STREET = _town([_STREET], (16, 0), 5, has_things=False)
CORNER = _town([_STREET, {"x0": 16, "y0": 0, "y1": 8}], (16, 8), 7, has_things=False)
SHORT_SEARCH = _town([_STREET], (16, 0), 12, has_things=True)
LONG_SEARCH = _town([_STREET], (16, 0), 40, has_things=True)
VILLAGE = read_maps(SHIPPED_MAPS)[0]
