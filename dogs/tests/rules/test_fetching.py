from math import sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dogs.rules.dog import Carried
from dogs.rules.events import Delivered, PickedUp
from dogs.rules.loot import LootRate
from dogs.tests.towns import Play, across, down, office, seeded


def carried(dog):
    return [thing.id for thing in dog.bag]


@pytest.mark.parametrize(("y", "bag"), [(0.0, [Carried(0, 1)]), (0.3, [Carried(0, 1)]), (0.31, [])])
def test_a_dog_picks_up_what_lies_within_the_radius_of_its_path(y, bag):
    play = Play()
    play.thing(5, 0, type=1)
    dog = play.dog(0, y, "R")
    play.tick(8000)
    assert dog.bag == bag
    assert len(play.loot.things) == 1 - len(bag)


def test_a_standing_dog_picks_nothing_up():
    play = Play()
    play.thing(5, 0)
    dog = play.dog(5, 0)
    play.tick(1000)
    assert dog.bag == []


def test_a_full_bag_leaves_things_lying():
    play = Play(defaultBagCapacity=2)
    things = [play.thing(x, 0) for x in (6, 2, 4)]
    dog = play.dog(0, 0, "R")
    play.tick(9000)
    assert carried(dog) == things[1:]


def test_one_tick_can_hold_pick_ups_a_delivery_and_more_pick_ups():
    play = Play(offices=[office(5, 0)], defaultBagCapacity=2)
    first, second, _, last = (play.thing(x, 0, type=x % 2) for x in (1, 2, 3, 8))
    dog = play.dog(0, 0, "R")
    assert play.tick(9000) == [
        PickedUp(dog, first),
        PickedUp(dog, second),
        Delivered(dog, 35),
        PickedUp(dog, last),
    ]
    assert (dog.score, carried(dog)) == (35, [last])


@pytest.mark.parametrize(("office_y", "score"), [(0.55, 10), (0.56, 0)])
def test_an_office_takes_a_bag_from_055_away(office_y, score):
    play = Play(offices=[office(5, office_y)])
    play.thing(1, 0)
    dog = play.dog(0, 0, "R")
    play.tick(9000)
    assert dog.score == score


def test_the_dog_that_gets_there_first_wins_whichever_joined_first():
    play = Play()
    thing = play.thing(5, 0)
    far, near = play.dog(0, 0, "R"), play.dog(9, 0, "L")
    play.tick(9000)
    assert (carried(far), carried(near)) == ([], [thing])


def test_an_assisted_turn_fetches_along_both_legs():
    play = Play()
    things = [play.thing(9.5, 0), play.thing(10, 3)]
    dog = play.dog(8.6, 0, "D", assist=True)
    play.tick(9000)
    assert carried(dog) == things


GRID = [road for line in (0, 3, 6) for road in (across(line, 0, 6), down(line, 0, 6))]


def scatter(seed, **keys):
    play, rng = Play(*GRID, pickupRadius=0.5, **keys), Random(seed)
    for _ in range(25):
        play.thing(*play.town.roads.random_point(rng), type=rng.randrange(2))
    for _ in range(8):
        play.dog(*play.town.roads.random_point(rng), rng.choice("LRUD"))
    return play


def distance_to_touch(start, end, thing):
    axis = 0 if start[1] == end[1] else 1
    aside = abs(thing[1 - axis] - start[1 - axis])
    if aside > 0.5:
        return None
    ahead = (thing[axis] - start[axis]) * (1 if end[axis] > start[axis] else -1)
    chord = sqrt(0.25 - aside**2)
    if ahead + chord < 0 or ahead - chord > abs(end[axis] - start[axis]):
        return None
    return max(0, ahead - chord)


@seeded
@given(st.integers(), st.integers(1, 8000))
def test_each_thing_is_picked_up_once_by_the_dog_that_reached_it_first(seed, ms):
    play = scatter(seed, defaultBagCapacity=99)
    things = dict(play.loot.things)
    starts = {dog: list(dog.pos) for dog in play.dogs.values()}
    play.tick(ms)
    for thing_id, thing in things.items():
        arrivals = {dog: distance_to_touch(starts[dog], dog.pos, thing.pos) for dog in starts}
        arrivals = {dog: distance for dog, distance in arrivals.items() if distance is not None}
        holders = [dog for dog in starts for held in carried(dog) if held == thing_id]
        assert holders == ([min(arrivals, key=arrivals.get)] if arrivals else [])
        assert (thing_id in play.loot.things) == (not holders)


@seeded
@given(st.integers(), st.lists(st.integers(1, 400), min_size=1, max_size=30))
def test_bags_and_scores_do_not_depend_on_how_time_is_cut(seed, ticks):
    outcomes = []
    for cut in (ticks, [sum(ticks)]):
        play = scatter(seed, defaultBagCapacity=2, offices=[office(3, 3), office(1, 0)])
        for ms in cut:
            play.tick(ms)
        outcomes.append([(sorted(carried(dog)), dog.score) for dog in play.dogs.values()])
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize(
    ("ms", "shortage", "due"),
    [(5000, 1, 1), (4999, 1, 0), (5000, 5, 3), (10_000, 4, 3), (0, 9, 0), (9000, -2, 0)],
)
def test_loot_that_is_due_is_rounded_half_up(ms, shortage, due):
    assert LootRate(period_s=5, probability=0.5).due(ms, shortage) == due


def test_loot_appears_on_centre_lines_until_there_is_one_thing_for_each_dog():
    play = Play(lootGeneratorConfig={"period": 5, "probability": 0.5})
    for _ in range(4):
        play.dog()
    counts = []
    for ms in (900, 4100, 1000, 100_000, 100_000):
        play.tick(ms)
        counts.append(len(play.loot.things))
    assert counts == [0, 2, 2, 4, 4]
    assert all(thing.pos[1] == 0 or thing.pos[0] == 10 for thing in play.loot.things.values())
