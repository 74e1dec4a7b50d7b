import math
from random import Random

import pytest

from gamehall.refusal import Refused
from maze.rules.beams import RANGE, direction_between, trace
from maze.rules.carving import carve
from maze.rules.grid import centre_of
from maze.rules.poses import Point
from maze.tests.drawings import MatchDriver


@pytest.fixture
def game():
    return MatchDriver()


def refusal_of(action, *arguments):
    with pytest.raises(Refused) as refusal:
        action(*arguments)
    return refusal.value.code


def test_beam_stops_at_a_wall(game):
    beam = game.shoot(game.arm("Ada", (10, 5)), 11, 5)
    assert (beam.end, beam.victim) == (Point(27.5, 1, 5), None)


def test_beam_kills_the_first_runner_in_its_way(game):
    game.arm("Far", (25, 5))
    near, ada = game.arm("Near", (20, 5)), game.arm("Ada", (10, 5))
    beam = game.shoot(ada, 11, 5)
    assert (beam.end, beam.victim) == (Point(19.5, 1, 5), near)
    assert game.runner_names() == ["Far", "Ada"]
    assert (ada.kills, near.deaths) == (1, 1)


def test_a_runner_behind_a_wall_is_safe(game):
    game.arm("Bo", (25, 5), (25, 15), (10, 15))
    beam = game.shoot(game.arm("Ada", (10, 5)), 10, 15)
    assert (beam.end, beam.victim) == (Point(10, 1, 7.5), None)


def test_beam_starts_at_the_known_position_whatever_the_client_says(game):
    game.arm("Bo", (25, 5), (25, 15), (20, 15))
    ada = game.arm("Ada", (10, 5))
    game.match.shoot(ada, Point(10, 1, 15), Point(20, 1, 15), None, game.now)
    beam = game.match.take_events()[-1]
    assert (beam.start.z, beam.end, beam.victim) == (5, Point(27.5, 1, 5), None)


@pytest.mark.parametrize(
    ("eye_y", "aim_y", "hit"),
    [(1, 1.45, True), (1, 1.6, False), (1.5, 1.9, True), (1, 0.2, True), (1.5, 0.2, False)],
)
def test_the_body_reaches_from_the_feet_to_half_a_unit_above_the_eye(game, eye_y, aim_y, hit):
    bo, ada = game.arm("Bo", (20, 5)), game.arm("Ada", (10, 5))
    game.move(bo, 20, 5, y=eye_y)
    assert (game.shoot(ada, 20, 5, y=aim_y).victim is bo) is hit


def test_a_runner_fires_at_most_once_a_second(game):
    ada = game.arm("Ada", (10, 5))
    game.shoot(ada, 11, 5)
    game.wait(975)
    assert refusal_of(game.shoot, ada, 11, 5) == "recharging"
    game.wait(25)
    assert game.shoot(ada, 11, 5).shooter is ada


def test_the_shield_lasts_until_five_seconds_after_first_leaving_the_start(game):
    ada, bo = game.arm("Ada", (20, 5)), game.enter("Bo")
    game.walk(bo, (5, 5))
    game.wait(30_000)
    assert refusal_of(game.shoot, bo, 20, 5) == "shielded"
    game.move(bo, 8, 5)
    game.wait(1000)
    game.move(bo, 5, 5)
    game.wait(2975)
    assert game.shoot(ada, 5, 5).victim is None
    game.wait(1000)
    assert refusal_of(game.shoot, bo, 20, 5) == "shielded"
    game.wait(25)
    assert game.shoot(ada, 5, 5).victim is bo


@pytest.mark.parametrize("end", [(10, 5), (math.nan, 5), (math.inf, 5), (1.7e308, 1.7e308)])
def test_a_beam_without_a_direction_is_refused_and_costs_no_charge(game, end):
    ada = game.arm("Ada", (10, 5))
    assert refusal_of(game.shoot, ada, *end) == "badBeam"
    assert game.shoot(ada, 11, 5).shooter is ada


def test_the_dead_and_spectators_cannot_shoot(game):
    bo, ada = game.arm("Bo", (20, 5)), game.arm("Ada", (10, 5))
    game.shoot(ada, 20, 5)
    assert refusal_of(game.shoot, bo, 10, 5) == "notRunning"
    assert refusal_of(game.shoot, game.enter("Sam", to_play=False), 10, 5) == "notRunning"


@pytest.mark.parametrize(
    ("waited_ms", "claims_view", "aim_z", "hit"),
    [
        (200, True, 5, True),
        (200, True, 7, False),
        (200, False, 5, False),
        (200, False, 7, True),
        (300, True, 5, False),
        (300, True, 7, True),
    ],
)
def test_a_shot_is_judged_as_of_the_view_time_but_at_most_250_ms_back(
    game, waited_ms, claims_view, aim_z, hit
):
    bo, ada = game.arm("Bo", (20, 5)), game.arm("Ada", (10, 5))
    seen_at = game.now
    game.move(bo, 20, 7)
    game.wait(waited_ms)
    beam = game.shoot(ada, 20, aim_z, view_time=seen_at if claims_view else None)
    assert (beam.victim is bo) is hit


def march(maze, eye, direction, targets, step):
    """Walks along the beam in tiny steps, until a point lies inside something."""
    for count in range(int(RANGE / step)):
        way = count * step
        x, y, z = eye.x + direction.x * way, eye.y + direction.y * way, eye.z + direction.z * way
        if y > 5:
            break
        for name, target in targets:
            if math.hypot(x - target.x, z - target.z) <= 0.5 and -1 <= y - target.y <= 0.5:
                return way, name
        row, column = round(z / 5), round(x / 5)
        outside = not (0 <= row < len(maze.rows) and 0 <= column < len(maze.rows))
        if y < 0 or outside or maze.rows[row][column] == 1:
            return way, None
    return RANGE, None


def test_beams_end_where_a_brute_force_march_ends():
    rng, step, hits = Random(5), 0.002, 0

    def somewhere_in(cell):
        x, z = centre_of(cell)
        return Point(x + rng.uniform(-2.4, 2.4), rng.uniform(1, 1.5), z + rng.uniform(-2.4, 2.4))

    for _ in range(400):
        maze = carve(rng.randint(3, 6), rng)
        cells = list(maze.steps_to_exit)
        index = rng.randrange(len(cells))
        eye = somewhere_in(cells[index])
        targets = list(enumerate(map(somewhere_in, cells[max(0, index - 2) : index + 2])))
        aim = rng.choice(targets)[1]
        wobble = [rng.gauss(0, 0.7) for _ in range(3)]
        direction = direction_between(
            eye, Point(aim.x + wobble[0], aim.y + wobble[1], aim.z + wobble[2])
        )

        end, victim = trace(maze, eye, direction, targets)

        length, expected = march(maze, eye, direction, targets, step)
        assert victim == expected
        assert math.dist((eye.x, eye.y, eye.z), (end.x, end.y, end.z)) == pytest.approx(
            length, abs=step
        )
        hits += victim is not None
    assert 50 < hits < 350


@pytest.mark.parametrize(("y", "end_y"), [(-1, 0), (1, 1 + RANGE)])
def test_a_vertical_beam_ends_on_the_floor_or_in_the_sky(game, y, end_y):
    game.arm("Bo", (20, 5))
    assert game.shoot(game.arm("Ada", (10, 5)), 10, 5, y=1 + y).end == Point(10, end_y, 5)
