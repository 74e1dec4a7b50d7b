import pytest
from hypothesis import given
from hypothesis import strategies as st

from dogs.rules.events import CourseChanged
from dogs.tests.towns import Play, across, down, moves, road_lists, seeded

CROSS = (across(0, 0, 20), down(10, -10, 10))


@pytest.mark.parametrize(
    ("move", "speed"),
    [("L", (-3.0, 0.0)), ("R", (3.0, 0.0)), ("U", (0.0, -3.0)), ("D", (0.0, 3.0))],
)
def test_a_move_sets_speed_and_dir_but_not_pos(move, speed):
    dog = Play(defaultDogSpeed=3).dog(5, 0, move)
    assert (dog.pos, dog.speed, dog.dir) == ([5, 0], speed, move)


def test_an_empty_move_stops_the_dog_and_keeps_dir():
    play = Play()
    dog = play.dog(5, 0, "L")
    play.steer(dog, "")
    assert (repr(dog.speed), dog.dir) == ("(0.0, 0.0)", "L")


def test_a_tick_adds_speed_times_seconds_exactly():
    play = Play(defaultDogSpeed=1.7)
    dog = play.dog(0.1, 0, "R")
    assert play.tick(333) == []
    assert dog.pos == [0.1 + 1.7 * (333 / 1000), 0]


@pytest.mark.parametrize(
    ("move", "edge"), [("L", [-0.4, 0]), ("R", [10.4, 0]), ("U", [5, -0.4]), ("D", [5, 0.4])]
)
def test_a_dog_stops_at_the_edge_and_keeps_dir(move, edge):
    play = Play(across(0, 10, 0))
    dog = play.dog(5, 0, move)
    assert play.tick(3_600_000) == [CourseChanged(dog)]
    assert (dog.pos, dog.speed, dog.dir) == (edge, (0, 0), move)


def test_a_dog_that_just_reaches_the_edge_has_not_stopped_yet():
    play = Play()
    dog = play.dog(5, 0, "D")
    play.tick(400)
    assert (dog.pos, dog.speed) == ([5, 0.4], (0, 1))


@pytest.mark.parametrize(("second_start", "end"), [(3, 9.4), (5, 9.4), (6, 5.4)])
def test_roads_on_one_line_are_one_if_they_touch_or_overlap(second_start, end):
    play = Play(across(0, 0, 5), across(0, 9, second_start))
    dog = play.dog(0, 0, "R")
    play.tick(60_000)
    assert dog.pos == [end, 0]


def test_a_dog_at_the_very_edge_of_a_corner_can_turn():
    play = Play()
    dog = play.dog(0, 0, "R")
    play.tick(60_000)
    play.steer(dog, "D")
    play.tick(60_000)
    assert dog.pos == [10.4, 10.4]


def test_a_dog_cannot_hop_to_the_next_road():
    play = Play(across(0, 0, 10), across(1, 0, 10))
    dog = play.dog(5, 0, "D")
    play.tick(5000)
    assert dog.pos == [5, 0.4]


@pytest.mark.parametrize("x", [8.5, 9.75, 10, 10.25, 11.5])
def test_assist_runs_to_the_junction_and_turns_on_its_centre_line(x):
    play = Play(*CROSS)
    dog = play.dog(x, 0, "D", assist=True)
    assert dog.pos == [x, 0]
    play.tick(5000)
    assert (dog.pos, dog.dir, dog.speed) == ([10, 5 - abs(10 - x)], "D", (0, 1))


@pytest.mark.parametrize(
    ("roads", "x", "assist"),
    [(CROSS, 8.25, True), (CROSS, 9, False), ((across(0, 0, 20), down(10, -10, 0)), 9, True)],
    ids=["too far", "not asked for", "the side road leads the other way"],
)
def test_without_a_fitting_junction_a_turn_ends_at_the_edge(roads, x, assist):
    play = Play(*roads)
    dog = play.dog(x, 0, "D", assist)
    play.tick(5000)
    assert dog.pos == [x, 0.4]


def test_assist_does_not_cross_a_gap():
    play = Play(across(0, 0, 9), down(10, -5, 5))
    dog = play.dog(9, 0, "D", assist=True)
    play.tick(5000)
    assert dog.pos == [9, 0.4]


def test_stopping_forgets_an_assisted_turn():
    play = Play(*CROSS)
    dog = play.dog(9, 0, "D", assist=True)
    play.steer(dog, "")
    play.steer(dog, "R")
    play.tick(3000)
    assert dog.pos == [12, 0]


def is_on(road, x, y):
    xs = road["x0"], road.get("x1", road["x0"])
    ys = road["y0"], road.get("y1", road["y0"])
    return min(xs) - 0.4 <= x <= max(xs) + 0.4 and min(ys) - 0.4 <= y <= max(ys) + 0.4


@seeded
@given(road_lists, st.lists(st.tuples(moves, st.booleans(), st.integers(0, 4000)), max_size=25))
def test_a_dog_never_leaves_the_roads(roads, steps):
    play = Play(*roads, defaultDogSpeed=2.3)
    dog = play.dog(*play.town.roads.random_point(play.rng))
    for move, assist, ms in steps:
        x, y = dog.pos
        play.steer(dog, move, assist=assist)
        play.tick(ms)
        assert any(is_on(road, *dog.pos) for road in roads)
        assert abs(dog.pos[0] - x) + abs(dog.pos[1] - y) <= 2.3 * ms / 1000 + 1e-9


@seeded
@given(road_lists, moves, st.booleans(), st.lists(st.integers(0, 300), max_size=40))
def test_one_long_tick_and_many_short_ones_end_at_the_same_place(roads, move, assist, ticks):
    ends = []
    for cut in (ticks, [sum(ticks)]):
        play = Play(*roads, defaultDogSpeed=2.3)
        dog = play.dog(*play.town.roads.random_point(play.rng), move, assist)
        for ms in cut:
            play.tick(ms)
        ends.append(dog.pos)
    assert ends[0] == pytest.approx(ends[1], abs=1e-9)
