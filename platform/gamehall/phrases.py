"""The hall's own sentences that are stored or sent, and become words only when they are shown."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy, pgettext_lazy

from gamehall.teams import leading_side
from gamehall.text import Phrase, Wording

SIDE_NAMES = (
    Wording("teams.sun", pgettext_lazy("team", "Sun"))(),
    Wording("teams.moon", pgettext_lazy("team", "Moon"))(),
)
HOUSE_LEVEL_NAMES = {
    1: pgettext_lazy("house level", "Easy"),
    2: pgettext_lazy("house level", "Fair"),
    3: pgettext_lazy("house level", "Hard"),
    4: pgettext_lazy("house level", "Fierce"),
}
IN_MODE = Wording("teams.inMode", gettext_lazy("%(mode)s: %(outcome)s"))
OVER_THE_HOUSE = Wording(
    "teams.overTheHouse", gettext_lazy("%(mode)s: %(outcome)s against house level %(level)s")
)
_WON = Wording("teams.won", gettext_lazy("%(side)s won %(own)s : %(other)s"))
_DREW = Wording("teams.drew", gettext_lazy("%(side)s drew %(own)s : %(other)s"))
_LOST = Wording("teams.lost", gettext_lazy("%(side)s lost %(own)s : %(other)s"))
_LEADS = Wording("teams.leads", gettext_lazy("%(side)s leads %(own)s : %(other)s"))
_IS_LEVEL = Wording("teams.isLevel", gettext_lazy("%(side)s is tied %(own)s : %(other)s"))
_TRAILS = Wording("teams.trails", gettext_lazy("%(side)s trails %(own)s : %(other)s"))


def score_phrase(scores: Sequence[int], side: int, *, is_over: bool = True) -> Phrase:
    """A team game as one side sees it: `Moon won 3 : 1`, `Sun trails 1 : 2`."""
    ahead, level, behind = (_WON, _DREW, _LOST) if is_over else (_LEADS, _IS_LEVEL, _TRAILS)
    wording = {side: ahead, None: level}.get(leading_side(scores), behind)
    return wording(side=SIDE_NAMES[side], own=scores[side], other=scores[1 - side])
