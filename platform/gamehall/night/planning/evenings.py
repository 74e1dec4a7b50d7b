"""Ready-made playlists, put together from the stages that the hall offers now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext

from gamehall.night.models import MAX_STAGES
from gamehall.night.planning.offers import BREAK_S, Choice, Offer, offers, total_s
from gamehall.night.teams import TeamStage

HOUR_S = 3600


@dataclass(frozen=True)
class Evening:
    title: str
    choices: Sequence[Choice]


def evenings() -> list[Evening]:
    """The first is what the form starts with."""
    everything = [offer for offer in offers().values() if offer.suggest()]
    for_teams = [offer for offer in everything if isinstance(offer.stage, TeamStage)]
    found = [
        Evening(gettext("One hour"), _fill(everything, HOUR_S)),
        Evening(gettext("Two hours"), _fill(everything, 2 * HOUR_S)),
    ]
    if for_teams:
        found.append(Evening(gettext("An hour in teams"), _fill(for_teams, HOUR_S)))
    once = list(_in_turn(everything, len(everything)))
    return [*found, Evening(gettext("Everything once"), once)]


def _in_turn(among: Sequence[Offer], length: int) -> Iterator[Choice]:
    turns = (offer.suggest(turn) for turn in range(length) for offer in among)
    return islice(filter(None, turns), length)


def _fill(among: Sequence[Offer], wanted_s: int) -> list[Choice]:
    """Takes them in turn, and stops where the total is nearest to what is wanted."""
    choices: list[Choice] = []
    for choice in _in_turn(among, MAX_STAGES):
        if choices and total_s(choices) + (BREAK_S + choice.usual_s) / 2 > wanted_s:
            break
        choices.append(choice)
    return choices
