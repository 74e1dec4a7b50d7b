import math

import pytest

from gamehall.refusal import Refused
from maze.rules.grid import cell_at
from maze.tests.drawings import MatchDriver, draw


@pytest.fixture
def game():
    return MatchDriver()


@pytest.fixture
def ada(game):
    member = game.enter("Ada")
    game.walk(member, (5, 5))
    game.wait(1000)
    return member


def test_runners_appear_spread_over_the_start_cell_and_clear_of_its_walls(game):
    places = [game.where(game.enter("Twin")) for _ in range(16)]
    assert len(set(places)) == 16
    assert all(abs(x - 5) <= 2.1 and abs(z - 5) <= 2.1 for x, z in places)


def test_a_teleport_gains_nothing(game, ada):
    game.wait(60_000)
    assert not game.move(ada, 11.7, 5)
    assert game.where(ada) == (5, 5)
    assert game.move(ada, 11.5, 5)


def test_a_step_through_a_wall_gains_nothing(game, ada):
    game.walk(ada, (5, 7.4))
    game.wait(1000)
    assert not game.move(ada, 5, 12.6)
    assert not game.move(ada, 5, 7.6)
    assert game.where(ada) == pytest.approx((5, 7.4))


def test_a_step_across_a_corner_gains_nothing(game, ada):
    game.walk(ada, (22, 7.4))
    assert not game.move(ada, 22.6, 8)
    assert game.move(ada, 22.6, 7.4)
    assert game.move(ada, 22.6, 8)


@pytest.mark.parametrize("way", [(6, 6, 9, 9), (9, 9, 6, 6)])
def test_nobody_slips_between_two_walls_that_meet_at_a_corner(way):
    maze = draw("""
        ####
        #S##
        ##..
        ####
    """)
    assert not maze.is_clear(*way)


@pytest.mark.parametrize(
    ("y", "taken"), [(1, True), (1.5, True), (1.51, False), (6, False), (0.9, False), (-1, False)]
)
def test_flying_and_burrowing_gain_nothing(game, ada, y, taken):
    assert game.move(ada, 5, 5, y=y) is taken


def test_240_updates_a_second_at_full_stride_gain_nothing(game, ada):
    covered, heading = 0.0, 1
    for update in range(1, 2401):
        now = game.now + 1000 // 240 + (update % 6 == 0)
        game.now, (x, z) = now, game.where(ada)
        heading = -heading if not 4 < x + 0.3 * heading < 26 else heading
        covered += 0.3 * game.move(ada, x + 0.3 * heading, z)
    assert 66 < covered <= 6.6 * 10 + 6.6


def test_a_link_that_stalls_for_under_a_second_again_and_again_is_never_corrected(game, ada):
    x = 5
    for _ in range(3):
        game.wait(975)
        for _ in range(20):
            x += 0.3
            assert game.move(ada, x, 5)


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf, 1.7e308])
def test_impossible_numbers_are_refused(game, ada, number):
    assert not game.move(ada, number, 5)
    assert not game.move(ada, number, number)
    assert not game.move(ada, 5, 5, y=number)
    assert game.move(ada, 5, 5, look=(0, number, 0)) is math.isfinite(number)


def test_a_huge_direction_is_passed_on_as_a_small_one(game, ada):
    game.move(ada, 5, 5, look=(4e300, 0, -3e300))
    pose = game.match.pose_of(ada)
    assert (pose.cx, pose.cy, pose.cz) == pytest.approx((0.8, 0, -0.6))


def test_a_step_cannot_leap_over_the_exit(game, ada):
    game.walk(ada, (25, 5), (25, 15), (2.6, 15))
    game.wait(1000)
    assert not game.move(ada, -3, 15)
    assert cell_at(*game.where(ada)) == (3, 1)


def test_spectators_cannot_move(game):
    with pytest.raises(Refused) as refusal:
        game.move(game.enter("Sam", to_play=False), 5, 5)
    assert refusal.value.code == "notRunning"
