import pytest

from gamehall.refusal import Refused
from maze.rules.flags.contest import RESPAWN_MS, STANDOFF_MS
from maze.rules.flags.flag import DROPPED_MS
from maze.rules.flags.seats import RECHARGE_MS, SHIELD_MS
from maze.tests.drawings import at
from maze.tests.flags.drivers import MOON_BASE, NORTH_EAST, SOUTH_WEST, SUN_BASE, ContestDriver


@pytest.fixture
def driver():
    return ContestDriver()


def refusal_of(action, *arguments):
    with pytest.raises(Refused) as refusal:
        action(*arguments)
    return refusal.value.code


def test_three_captures_win(driver):
    for captures in (1, 2, 3):
        assert not driver.contest.is_won
        driver.walk(driver.seats[0], NORTH_EAST, MOON_BASE, NORTH_EAST, SUN_BASE)
        assert driver.contest.captures == [captures, 0]
    assert driver.contest.is_won
    assert driver.flag_news() == [("taken", 1), ("captured", 1)] * 3


def test_a_carrier_is_slower_and_cannot_fire(driver):
    sun, moon = driver.seats
    driver.walk(sun, NORTH_EAST, (35, 11), stride=0.3)
    driver.walk(sun, MOON_BASE)
    assert refusal_of(driver.fire, sun, moon) == "carrying"
    with pytest.raises(AssertionError):
        driver.walk(sun, SOUTH_WEST, SUN_BASE, stride=0.3)


def test_a_shot_slows_its_shooter_until_it_has_recharged(driver):
    sun, moon = driver.seats
    driver.fire(sun, moon)
    driver.wait(RECHARGE_MS - 50)
    assert sun.runner.speed_per_s(driver.now) == 4.5
    assert refusal_of(driver.fire, sun, moon) == "recharging"
    driver.wait(50)
    assert sun.runner.speed_per_s(driver.now) == 6


@pytest.mark.parametrize(("x", "is_hit"), [(24, False), (25, True)])
def test_a_beam_reaches_two_cells_and_passes_through_its_own_team(x, is_hit):
    driver = ContestDriver(team_size=2)
    shooter, mate, rival, _ = driver.seats
    for seat, place in ((shooter, (x, 5)), (mate, (30, 5)), (rival, NORTH_EAST)):
        driver.walk(seat, place)
    driver.fire(shooter, rival)
    driver.wait(50)
    assert (rival.runner is None, mate.runner is None) == (is_hit, False)


@pytest.mark.parametrize("first", [0, 1])
def test_two_who_fire_at_once_are_both_hit_whoever_is_first(driver, first):
    driver.walk(driver.seats[0], (30, 5))
    driver.walk(driver.seats[1], NORTH_EAST)
    driver.fire(driver.seats[first], driver.seats[1 - first])
    driver.fire(driver.seats[1 - first], driver.seats[first])
    driver.wait(50)
    assert [seat.runner for seat in driver.seats] == [None, None]


def hit_the_carrier(driver):
    """Moon's flag then lies at x = 35, z = 8."""
    sun, moon = driver.seats[0], driver.seats[-1]
    driver.walk(sun, NORTH_EAST, MOON_BASE, (35, 8))
    driver.fire(moon, sun)
    driver.wait(50)


def test_a_hit_drops_the_flag_and_sends_the_carrier_home_after_a_wait(driver):
    hit_the_carrier(driver)
    flag, sun = driver.contest.flags[1], driver.seats[0]
    assert (flag.state, flag.place.z) == ("dropped", 8)
    driver.wait(RESPAWN_MS - 50)
    assert sun.runner is None
    driver.wait(50)
    assert (sun.runner.cell, sun.runner.is_carrying) == ((1, 1), False)
    driver.wait(DROPPED_MS - RESPAWN_MS)
    assert driver.flag_news() == [("taken", 1), ("dropped", 1), ("returned", 1)]


@pytest.mark.parametrize(("seat", "what"), [(1, "taken"), (2, "returned")])
def test_a_dropped_flag_is_taken_on_by_a_thief_and_sent_home_by_an_owner(seat, what):
    driver = ContestDriver(team_size=2)
    hit_the_carrier(driver)
    driver.walk(driver.seats[seat], *([NORTH_EAST] if seat == 1 else []), (35, 8))
    assert driver.flag_news()[2:] == [(what, 1)]


def test_nobody_scores_while_their_flag_is_out_and_a_standoff_ends_for_the_first_thief(driver):
    sun, moon = driver.seats
    driver.walk(sun, NORTH_EAST, MOON_BASE)
    driver.walk(moon, SOUTH_WEST, SUN_BASE)
    ends_at = driver.contest.standoff_ends_at
    assert ends_at == driver.contest.flags[0].left_home_at + STANDOFF_MS
    driver.walk(sun, NORTH_EAST, SUN_BASE)
    driver.wait(ends_at - driver.now - 50)
    assert driver.contest.captures == [0, 0]
    driver.wait(50)
    assert driver.flag_news()[2:] == [("returned", 0), ("captured", 1), ("taken", 0)]


def test_a_camper_cannot_hit_a_new_runner_which_can_hit_the_camper(driver):
    sun, moon = driver.seats
    driver.walk(sun, NORTH_EAST, (35, 9))
    driver.fire(sun, moon)
    driver.wait(50 + RESPAWN_MS)
    driver.fire(sun, moon)
    driver.wait(SHIELD_MS // 2)
    driver.fire(moon, sun)
    driver.wait(50)
    assert (sun.runner, moon.runner.is_shielded(driver.now)) == (None, False)


def test_level_captures_are_decided_by_who_carried_longer(driver):
    assert driver.contest.final_scores() == [0, 0]
    hit_the_carrier(driver)
    assert driver.contest.final_scores() == [1, 0]
    driver.contest.captures = [0, 1]
    assert driver.contest.final_scores() == [0, 1]


def test_a_team_knows_only_where_it_last_saw_its_stolen_flag(driver):
    sun, moon = driver.seats
    driver.walk(sun, NORTH_EAST, MOON_BASE, NORTH_EAST, (15, 5))
    view = driver.contest.views[1]
    assert (view.sees_flag[1], view.flag_places[1].x > 30) == (False, True)
    goal = driver.contest.destination_of(moon)
    assert (goal.x, goal.z) == SUN_BASE


def test_a_step_through_a_wall_is_refused(driver):
    runner = driver.seats[0].runner
    assert not runner.step_to(at(9, 9), driver.now)
