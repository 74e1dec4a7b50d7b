from random import Random

import pytest

from maze.rules.bots.bot import Bot
from maze.rules.bots.sight import look_around, nearest_target
from maze.rules.carving import carve
from maze.rules.events import Finished, Fired
from maze.rules.grid import cell_at, inside_of
from maze.rules.members import Member
from maze.rules.race import Race
from maze.rules.runners import Runner
from maze.rules.settings import PUBLIC
from maze.tests.drawings import HOOK, MatchDriver, at


def bots_in(game):
    return [member for member, _ in game.match.race.visible() if member.is_bot]


def test_bots_fill_a_public_room_to_four_and_give_way_to_people():
    game = MatchDriver(settings=PUBLIC)
    people, counts = [], []
    for _ in range(5):
        people.append(game.enter("Ada"))
        game.wait(25)
        counts.append(len(bots_in(game)))
    for person in people[1:]:
        game.match.leave(person, game.now)
        game.wait(25)
        counts.append(len(bots_in(game)))
    assert counts == [3, 2, 1, 0, 0, 0, 1, 2, 3]
    assert all(bot.name.endswith(" [bot]") for bot in bots_in(game))


def test_a_private_room_has_the_bots_asked_for_but_never_more_than_sixteen_runners():
    game = MatchDriver(bots=15)
    game.enter("Ada")
    game.wait(25)
    assert len(bots_in(game)) == 15
    game.enter("Bo")
    assert len(game.runner_names()) == 16


@pytest.mark.parametrize(("size", "seed"), [(3, 1), (5, 2), (7, 3), (7, 4), (10, 5)])
def test_bots_find_the_exit_without_one_refused_step(size, seed, monkeypatch):
    verdicts = set()
    move = Race.move
    monkeypatch.setattr(Race, "move", lambda *given: verdicts.add(taken := move(*given)) or taken)
    game = MatchDriver(None, seed=seed, size=size, bots=3)
    game.enter("Sam", to_play=False)
    while game.match.is_racing:
        game.wait(1000)
    assert game.events(Finished)[0].winner.is_bot
    assert verdicts and all(verdicts)


def test_bots_hit_and_miss_and_come_back_from_the_dead():
    game = MatchDriver(None, size=5, bots=10)
    game.enter("Sam", to_play=False)
    game.wait(180_000)
    beams = game.events(Fired)
    victims = [beam.victim for beam in beams if beam.victim]
    assert 0.2 < len(victims) / len(beams) < 0.8
    assert len(victims) > len(set(victims))


def test_from_the_start_a_bot_sees_its_corridor_and_the_opening_but_not_the_exit():
    seen = look_around(HOOK, HOOK.start)
    assert seen.corridors == {(1, column) for column in range(1, 6)}
    assert (seen.openings - seen.corridors, seen.exit) == ({(2, 5)}, None)
    assert look_around(HOOK, (3, 5)).exit == (3, 0)


@pytest.mark.parametrize(
    ("place", "seen"), [((20, 5), True), ((8, 5), False), ((20, 15), False)], ids=str
)
def test_a_bot_sees_no_runner_behind_its_back_or_behind_a_wall(place, seen):
    race = Race(HOOK, now=0)
    other = race.runners[Member(1, "Ada")] = Runner(HOOK, at(5, 5), now=0)
    other.step_to(at(8, 5), now=0)
    other.pose, other.cell = at(*place), cell_at(*place)
    assert (nearest_target(race, Runner(HOOK, at(10, 5), now=0), now=5000) is not None) is seen


@pytest.mark.parametrize("seed", range(5))
def test_every_clear_line_ends_in_a_cell_that_is_within_sight(seed):
    rng = Random(seed)
    maze = carve(4, rng)

    def somewhere_in(cell):
        west, east, north, south = inside_of(cell)
        return rng.uniform(west, east), rng.uniform(north, south)

    for eye in maze.steps_to_exit:
        tries = [*maze.steps_to_exit] * 5
        seen = {cell for cell in tries if maze.is_clear(*somewhere_in(eye), *somewhere_in(cell))}
        assert {eye} < seen <= maze.within_sight(eye) < {*maze.steps_to_exit}


def test_a_bot_needs_time_to_react():
    bot = Bot(Random(1), now=0)
    shots = [now for now in range(0, 2300, 50) if bot.pull_trigger(at(5, 5), at(20, 5), now)]
    assert len(shots) == 1
    assert shots[0] >= 900
