"""What a trial of dogs measures, in words."""

from django.utils.translation import gettext_lazy as _

from gamehall.games.simulation import Figure

SCORE = Figure("score", _("Points"))
PICKED = Figure("picked", _("Things picked up"))
LEAD = Figure("lead", _("Points ahead"))
AT_OFFICE = Figure("atOffice", _("At the office"), is_yes_or_no=True)

FIGURES = [SCORE, PICKED, LEAD, AT_OFFICE]
