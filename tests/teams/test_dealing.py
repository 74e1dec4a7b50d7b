"""A night's players in teams."""

from collections import Counter
from random import Random

import pytest

from gamehall.night.teams.dealing import Deal, mix


@pytest.mark.parametrize("starters", range(1, 61))
def test_teams_are_even_in_as_few_games_as_fit_and_every_latecomer_has_a_seat(starters):
    deal = Deal(starters)
    assert 16 * (deal.games - 1) < starters <= 16 * deal.games
    sizes = Counter()
    for place in range(60):
        team = deal.team_at(place)
        assert sizes[team] < deal.team_size(team.game) <= 8
        first_teams = [sizes[game + 1, side] for game in range(deal.games) for side in (0, 1)]
        if team.game <= deal.games:
            assert sizes[team] == min(first_teams)
        else:
            assert place > starters or starters % 16 == 0
            assert set(first_teams) == {deal.team_size(1)}
        sizes[team] += 1


def test_four_players_have_each_other_as_team_mate_once_in_three_stages():
    mates = []
    for seed in range(3):
        mates += Deal(4).team_mates(mix([1, 2, 3, 4], mates, Random(seed)))
    assert len(set(mates)) == len(mates) == 6
