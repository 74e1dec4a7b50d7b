import math
from random import Random

import pytest

from maze.rules.flags.arena import carve_arena
from maze.rules.flags.sight import UNEXPLORED, cells_in_view
from maze.rules.grid import WALL, cell_at, centre_of, neighbours, steps_from
from maze.rules.poses import Point
from maze.tests.flags.drivers import NORTH_EAST, ContestDriver, draw


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_an_arena_is_whole_walled_in_without_dead_ends_and_the_same_when_turned_round(size):
    for seed in range(10):
        arena = carve_arena(size, Random(seed))
        rows = arena.rows
        assert rows == [row[::-1] for row in rows[::-1]]
        assert {*rows[0], *(row[0] for row in rows)} == {WALL}
        floor = steps_from(arena.bases[0], arena.is_open)
        assert len(floor) == sum(kind != WALL for row in rows for kind in row)
        doors = {cell: sum(map(arena.is_open, neighbours(cell))) for cell in floor}
        assert min(doors.values()) == 2
        assert [doors[base] for base in arena.bases] == [3, 3]


def test_a_runner_sees_its_corridor_and_the_mouth_of_the_next():
    arena = draw("""
        #######
        #S....#
        #####.#
        #.....#
        #.#####
        #....S#
        #######
    """)
    seen = cells_in_view(arena, (1, 1))
    assert ["".join("o" if (r, c) in seen else " " for c in range(7)) for r in range(4)] == [
        " ooooo ",
        "ooooooo",
        " oooooo",
        "       ",
    ]


def test_no_wall_can_be_seen_from_a_cell_before_it_is_in_that_cells_view():
    rng = Random(1)
    arena = carve_arena(6, rng)
    for cell in steps_from(arena.bases[0], arena.is_open):
        in_view = cells_in_view(arena, cell)
        for _ in range(150):
            x, z = (middle + rng.uniform(-2.5, 2.5) for middle in centre_of(cell))
            angle = rng.uniform(0, math.tau)
            dx, dz = math.cos(angle), math.sin(angle)
            way = arena.distance_to_wall(x, z, dx, dz, 400) + 1e-6
            assert cell_at(x + dx * way, z + dz * way) in in_view


def test_a_team_shares_what_its_members_see_and_keeps_only_the_walls():
    driver = ContestDriver(team_size=2)
    scout, _, *moon = driver.seats
    view = driver.contest.views[0]
    assert (view.rivals, view.rows[3][7]) == ([], UNEXPLORED)
    driver.walk(scout, NORTH_EAST)
    assert (view.rivals, driver.contest.views[1].rivals) == (moon, [scout])
    driver.walk(scout, (20, 5))
    assert (view.rivals, view.rows[3][7]) == ([], 2)


def test_a_beam_is_shown_only_as_far_as_the_maze_is_explored():
    view = ContestDriver().contest.views[0]
    start = Point(5, 1, 15)
    assert view.end_as_seen(start, Point(9, 1, 15)) == Point(9, 1, 15)
    assert view.end_as_seen(start, Point(30, 1, 15)) == view.end_as_seen(start, Point(25, 1, 15))
    assert view.has_explored(cell_at(view.end_as_seen(start, Point(30, 1, 15)).x, 15))
