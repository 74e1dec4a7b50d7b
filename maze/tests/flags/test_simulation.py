import json

import pytest

from maze.rules.flags.sight import UNEXPLORED
from maze.rules.flags.simulation import FlagsSimulation
from maze.workshop.flags import FLAGS


def play(levels, seed, seats=4, duration_ms=300_000):
    game = FlagsSimulation({"size": 5, "durationMs": duration_ms}, seed, seats)
    bots = [game.house_bot(levels[2 * seat // seats], seed + seat) for seat in range(seats)]
    while not game.is_over:
        answers = [bot.turn(game.observe(seat)) for seat, bot in enumerate(bots)]
        for seat, answer in enumerate(answers):
            game.act(seat, answer)
        game.advance()
        yield game


def test_the_same_seed_gives_the_same_game_in_frames_of_two_decimals():
    first, second = (
        json.dumps([game.frame() for game in play((4, 2), 7, duration_ms=30_000)]) for _ in range(2)
    )
    assert first == second
    numbers = []
    frames = json.loads(first, parse_float=numbers.append)
    assert max(len(number.partition(".")[2]) for number in numbers) == 2
    assert {tuple(frame) for frame in frames} == {("maze", "scores", "seats", "flags", "shots")}
    assert any(frame["shots"] for frame in frames)


def test_a_side_that_mirrors_the_other_fares_the_same():
    """Moon gives Sun's answers, turned round. Any edge from the order of seats would part them."""
    game = FlagsSimulation({"size": 5, "durationMs": 90_000}, 3, 4)
    bots, deaths = [game.house_bot(2, seat) for seat in (0, 1)], 0
    while not game.is_over:
        for seat, bot in enumerate(bots):
            answer = bot.turn(game.observe(seat))
            game.act(seat, answer)
            game.act(seat + 2, answer and {key: (10 - x, 10 - y) for key, (x, y) in answer.items()})
        game.advance()
        seats = game.frame()["seats"]
        assert [bool(row) for row in seats[:2]] == [bool(row) for row in seats[2:]]
        deaths += not seats[0]
    assert deaths
    assert game.figures(0) == game.figures(3)


def test_state_has_what_the_reference_says_and_no_rival_or_wall_out_of_sight():
    state = json.loads(json.dumps(FlagsSimulation({"size": 6}, 1, 4).observe(0)))
    (other,) = state["others"]
    for path, _ in FLAGS.reference:
        eval(path, {"state": state, "other": other, "x": 1, "y": 1})
    assert not other["rival"]
    x, y = state["exit"]
    assert state["maze"][y][x] == UNEXPLORED
    assert state["exit"] == state["theirFlag"]["base"] == [11, 9]


@pytest.mark.parametrize("answer", [7, {"run": [1]}, {"fly": [1, 1]}, {"shoot": [1e9, 0]}])
def test_an_answer_that_makes_no_sense_is_an_error(answer):
    with pytest.raises(ValueError, match=r"Expected|unknown"):
        FlagsSimulation({"size": 5}, 1, 2).act(0, answer)


def test_the_starter_wins_against_a_side_that_stands_still():
    game, starter = FlagsSimulation(FLAGS.maps[1].setup, 1, 2), {}
    exec(FLAGS.starter, starter)
    while not game.is_over:
        game.act(0, starter["turn"](json.loads(json.dumps(game.observe(0)))))
        game.advance()
    assert game.frame()["scores"] == [3, 0]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_a_house_bot_gets_past_a_guard_who_only_stands_there(level):
    for seed in range(3):
        game = FlagsSimulation({"size": 4, "durationMs": 45_000}, seed, 2)
        bot = game.house_bot(level, seed)
        while not game.is_over and game.frame()["scores"] == [0, 0]:
            game.act(0, bot.turn(game.observe(0)))
            game.advance()
        assert not game.is_over


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3, 4])
def test_each_house_bot_outscores_the_one_before(level):
    """benchmarks/house_ladder.py measures by how much."""
    lead = 0
    for seed in range(6):
        *_, game = play((level, level - 1), seed)
        lead += game.figures(0)["score"] - game.figures(3)["score"]
    assert lead > 0
