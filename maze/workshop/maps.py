"""A map of the maze is a size: each seed carves another maze."""

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import TrialMap

MEDIUM = TrialMap("medium", _("Medium maze"), {"size": 7, "durationMs": 120_000})
MAPS = [
    MEDIUM,
    TrialMap("small", _("Small maze"), {"size": 4, "durationMs": 60_000}),
    TrialMap("large", _("Large maze"), {"size": 11, "durationMs": 240_000}),
]
