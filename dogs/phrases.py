"""Text that is stored or sent, and becomes words in the language of whoever reads it."""

from django.utils.translation import gettext_lazy, ngettext_lazy

from gamehall.text import Phrase, Wording

POINTS = Wording("dogs.points", ngettext_lazy("%(count)s point", "%(count)s points", "count"))
POINTS_IN_TOWN = Wording(
    "dogs.pointsInTown",
    ngettext_lazy("%(count)s point in %(town)s", "%(count)s points in %(town)s", "count"),
)
RIVALS_TITLE = Wording("dogs.rivals", gettext_lazy("Rivals"))
RIVALS_GOAL = gettext_lazy(
    "Fetch more to your office than the other pack. A full bag is slow: run into a rival who "
    "carries more than you, and it drops everything."
)
_SHIPPED_TOWNS = {
    "Maple Village": Wording("dogs.mapleVillage", gettext_lazy("Maple Village")),
    "Biscuit Harbour": Wording("dogs.biscuitHarbour", gettext_lazy("Biscuit Harbour")),
    "Frostpaw Peak": Wording("dogs.frostpawPeak", gettext_lazy("Frostpaw Peak")),
    "Acorn Park": Wording("dogs.acornPark", gettext_lazy("Acorn Park")),
    "Twin Bridges": Wording("dogs.twinBridges", gettext_lazy("Twin Bridges")),
    "Icicle Lane": Wording("dogs.icicleLane", gettext_lazy("Icicle Lane")),
}


def town_phrase(name: str) -> Phrase | str:
    """The name of an operator's own town stays as it is written."""
    return _SHIPPED_TOWNS[name]() if name in _SHIPPED_TOWNS else name
