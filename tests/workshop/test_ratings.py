"""The ratings and the pairings, on made-up bots whose true strengths are known."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from gamehall.workshop.leagues.head_to_head.pairing import HOUSE, next_pairings
from gamehall.workshop.leagues.head_to_head.ratings import Result, likely_places, rate

LADDER_STEP = 147
"""Each house bot then wins 70% against the one before, which is the least that it may."""


def play_league(strengths, seed, budget=20):
    """A strength of None is a bot that always fails. Gives the results and the ratings."""
    chance, results, ratings = Random(seed), [], {}
    true = strengths | {bot: 1000 + LADDER_STEP * (-bot - 2.5) for bot in HOUSE}

    def play(sun, moon):
        failed = true[sun] is None, true[moon] is None
        if any(failed):
            return Result((sun, moon), int(failed[0]), failed)
        odds = 10 ** ((true[sun] - true[moon]) / 400)
        return Result((sun, moon), int(chance.random() < 1 / (1 + odds)))

    while pairings := next_pairings(strengths, results, ratings, budget):
        results += [play(*sides) for each in pairings for sides in (each, each[::-1])]
        ratings = rate(results)
    return results, ratings


def a_class(seed):
    chance = Random(f"class {seed}")
    return {bot: chance.gauss(900, 300) if bot > 4 else None for bot in range(1, 31)}


@pytest.fixture(scope="module")
def leagues():
    return [(a_class(seed), *play_league(a_class(seed), seed)) for seed in range(12)]


def games_of(results):
    return Counter(bot for each in results for bot in each.bots)


def test_the_house_ends_in_its_order_in_every_league(leagues):
    for _, _, ratings in leagues:
        assert tuple(sorted(HOUSE, key=ratings.get)) == HOUSE


def test_the_true_place_is_among_the_likely_ones_as_often_as_the_page_says(leagues):
    hits, widths = [], []
    for strengths, _, ratings in leagues:
        likely = likely_places({bot: rating for bot, rating in ratings.items() if bot > 0})
        for place, bot in enumerate(sorted(likely, key=strengths.get, reverse=True), start=1):
            best, worst = likely[bot]
            hits.append(best <= place <= worst)
            widths.append(worst - best)
    assert fmean(hits) >= 0.9
    assert fmean(widths) < 10


def test_the_players_bots_mostly_meet_each_other(leagues):
    _, results, _ = leagues[0]
    theirs = [each for each in results if max(each.bots) > 0]
    assert fmean(min(each.bots) > 0 for each in theirs) > 0.6


def test_the_order_of_the_games_changes_no_rating(leagues):
    _, results, ratings = leagues[0]
    assert rate(Random(1).sample(results, len(results))) == ratings


def test_a_broken_bot_meets_only_the_house_four_times_and_moves_no_rating(leagues):
    _, results, ratings = leagues[0]
    theirs = [each for each in results if any(each.failed)]
    assert [games_of(theirs)[bot] for bot in range(1, 5)] == [4] * 4
    assert all(min(each.bots) in HOUSE for each in theirs)
    assert rate([each for each in results if each not in theirs]) == ratings


def test_a_failure_costs_its_bot_and_gives_the_other_nothing():
    even = [Result((1, 2), 0), Result((1, 2), 1), Result((3, 4), 0), Result((3, 4), 1)] * 10
    ratings = rate(even + [Result((1, 3), 0, (False, True))] * 10)
    assert ratings[3].mean < ratings[1].mean - 50
    assert ratings[1].mean == pytest.approx(ratings[2].mean, abs=40)


def test_close_bots_play_up_to_the_budget_and_a_clear_one_plays_less():
    results, _ = play_league({1: 3000, 2: 1000, 3: 1000, 4: 1010}, seed=1, budget=60)
    games = games_of(results)
    assert games[1] < 30
    assert max(games[2], games[3], games[4]) == 60


def test_a_league_of_broken_bots_ends():
    results, ratings = play_league({1: None, 2: None}, seed=1)
    assert (games_of(results)[1], ratings.keys()) == (4, set(HOUSE))
