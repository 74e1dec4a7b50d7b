"""Text that is stored or sent, and becomes words in the language of whoever reads it."""

from django.utils.translation import ngettext_lazy

from gamehall.text import Wording

POINTS = Wording("dogs.points", ngettext_lazy("%(count)s point", "%(count)s points", "count"))
POINTS_IN_TOWN = Wording(
    "dogs.pointsInTown",
    ngettext_lazy("%(count)s point in %(town)s", "%(count)s points in %(town)s", "count"),
)
