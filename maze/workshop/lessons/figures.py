"""What a trial of the maze measures, in words."""

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Figure, Goal

OUT = Figure("out", _("First one out"), is_yes_or_no=True)
SECONDS_LEFT = Figure("score", _("Seconds left"))
CELLS = Figure("cells", _("Cells visited"))

FIGURES = [OUT, SECONDS_LEFT, CELLS]

GET_OUT = Goal(
    _("Get out of the maze, on every seed."), Figure("out", _("Got out"), is_yes_or_no=True), 1
)
