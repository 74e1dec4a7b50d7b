"""What a trial of dogs measures, in words, and the goals that many lessons share."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Figure, Goal

SCORE = Figure("score", _("Points"))
PICKED = Figure("picked", _("Things picked up"))
LEAD = Figure("lead", _("Points ahead"))
AT_OFFICE = Figure("atOffice", _("At the office"), is_yes_or_no=True)
TOGETHER = Figure("together", _("Seconds near a house dog"))

FIGURES = [SCORE, PICKED, LEAD, AT_OFFICE, TOGETHER]

END_AT_OFFICE = Goal(_("Stand at the office when the time is up."), AT_OFFICE, 1)


def scoring(points: int) -> Goal:
    return Goal(format_lazy(_("Score {points} points, on average."), points=points), SCORE, points)


def leading_by(points: int) -> Goal:
    text = _("Score {points} points more than the house dogs, on average.")
    return Goal(format_lazy(text, points=points), LEAD, points)
