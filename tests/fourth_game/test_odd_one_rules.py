from random import Random

import pytest

from gamehall.refusal import Refused
from odd_one.rules import BREAK_MS, FREEZE_MS, LAST_CHANCE_MS, REVEAL_MS, Round, make_puzzle

ANNA, BEN = 1, 2
BOTH = {ANNA, BEN}


@pytest.fixture
def round_():
    """Its first puzzle has appeared at 0 ms."""
    started = Round(-BREAK_MS)
    assert not started.advance(-1, Random(1))
    assert started.advance(0, Random(1))
    return started


def test_every_puzzle_has_one_odd_tile_and_they_grow():
    puzzles = [make_puzzle(number, Random(number)) for number in range(30)]
    assert all(each.letters.count(each.letters[each.odd_tile]) == 1 for each in puzzles)
    assert (len(puzzles[0].letters), len(puzzles[-1].letters)) == (9, 49)


def test_the_first_finder_gets_most_and_a_double_tap_counts_once(round_):
    tile = round_.puzzle.odd_tile
    assert [round_.pick(who, 0, tile, 10, BOTH) for who in (ANNA, ANNA, BEN)] == [3, 0, 1]
    assert round_.advance(10 + REVEAL_MS, Random(1))


def test_the_others_get_a_last_chance_and_a_late_tap_does_no_harm(round_):
    round_.pick(ANNA, 0, round_.puzzle.odd_tile, 0, BOTH)
    assert not round_.advance(LAST_CHANCE_MS - 1, Random(1))
    assert round_.advance(LAST_CHANCE_MS, Random(1))
    assert round_.pick(BEN, 0, -1, LAST_CHANCE_MS, BOTH) == 0
    assert round_.pick(BEN, 1, round_.puzzle.odd_tile, LAST_CHANCE_MS, BOTH) == 3


def test_a_miss_freezes_only_the_one_who_missed(round_):
    tile = round_.puzzle.odd_tile
    with pytest.raises(Refused, match="Not that one"):
        round_.pick(ANNA, 0, tile + 1, 0, BOTH)
    with pytest.raises(Refused, match="Wait a moment"):
        round_.pick(ANNA, 0, tile, FREEZE_MS - 1, BOTH)
    assert round_.pick(BEN, 0, tile, 1, BOTH) == 3
    assert round_.pick(ANNA, 0, tile, FREEZE_MS, BOTH) == 1
