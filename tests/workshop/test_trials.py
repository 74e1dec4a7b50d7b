"""Simulations, and a bot's side of a trial."""

import random

import pytest

from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.bot import Bot
from gamehall.workshop.trials.replies import Reply, read_reply
from gamehall.workshop.trials.statistics import compare, estimate, t_value
from tests.workshop.playing import answer_of, new_trial, play, state_of
from tests.workshop.quirks import ALIKE, FIXED, PRELUDE


@pytest.mark.parametrize("game", ["dogs", "maze"])
def test_a_seed_decides_the_whole_trial(game):
    def story(seed):
        trial = new_trial(game, seed=seed)
        bot = Bot(find_game(game).simulator.starter, trial.seed_for(0))
        for _ in range(100):
            assert trial.take(0, bot.reply(trial.state(0))) is None
            trial.advance()
            yield trial.state(0)

    assert list(story(1)) == list(story(1))
    assert list(story(1)) != list(story(2))


def test_a_dog_is_told_the_rest_apis_shapes_for_900_turns():
    trial = new_trial("dogs")
    while not trial.simulation.is_over:
        trial.advance()
    state = state_of(trial)
    assert (trial.turn, state["time"]) == (901, 90_000)
    assert set(state) == {"time", "map", "me", "others", "lostObjects"}
    assert set(state["me"]) == {"pos", "speed", "dir", "bag", "score"}
    assert [dog["score"] > 0 for dog in state["others"]] == [True] * 3
    assert {tuple(thing) for thing in state["lostObjects"].values()} == {("type", "pos")}


def test_a_runner_sees_nobody_behind_a_wall():
    trial = new_trial("maze")
    seen = []
    for _ in range(150):
        seen.append(len(state_of(trial)["others"]))
        trial.advance()
    assert seen[0] == 3
    assert min(seen) == 0


def test_a_bot_that_stands_still_scores_nothing():
    assert play("maze", "def turn(state): pass")["score"] == 0


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        *(("dogs", each) for each in ("r", 1, ["L"], {"move": "L"}, False)),
        *(("maze", each) for each in ("L", [1, 1], {"run": [1]}, {"walk": [1, 1]})),
        ("maze", {"run": [1e300, 0]}),
    ],
)
def test_nonsense_is_refused_with_the_line_that_returned_it(game, answer):
    trial = new_trial(game)
    bot = Bot(f"def turn(state):\n    pass\n    return {answer!r}", 1)
    fault = trial.take(0, bot.reply(trial.state(0)))
    assert (fault.kind, fault.line) == ("badAnswer", 3)


@pytest.mark.parametrize(
    ("source", "kind", "lines"),
    [
        ("def turn(state)\n    return 1", "syntax", [1]),
        ("x = 1\nreturn x", "syntax", [2]),
        ("def f():\n    return 1 / 0\ndef turn(state):\n    return f()", "error", [2, 4]),
        ("import random\ndef turn(state):\n    random.choice([])", "error", [3]),
        ("\ndef turn():\n    pass", "error", [2]),
        ("def turn(state):\n    return turn(state)", "error", [2]),
        ("def turn(state):\n    return float('nan')", "badAnswer", [2]),
        ("def turn(state):\n    return turn", "badAnswer", [2]),
        ("def turn(state):\n    raise SystemExit", "stopped", [2]),
        ("def tunr(state):\n    pass", "noTurn", [1]),
        ("", "noTurn", [None]),
    ],
)
def test_a_fault_is_on_the_bots_own_lines(source, kind, lines):
    fault = Bot(source, 1).reply("{}").fault
    assert (fault.kind, [fault.line, *fault.callers]) == (kind, lines)


@pytest.mark.parametrize(("expression", "value"), FIXED.items())
def test_nothing_follows_a_hash_or_an_address(expression, value):
    assert answer_of(f"{PRELUDE}\ndef turn(state):\n    return {expression}") == value


@pytest.mark.parametrize("expression", ALIKE)
def test_nothing_depends_on_the_run_or_on_who_calls_the_bot(expression):
    source = f"{PRELUDE}\ndef turn(state):\n    return {expression}"
    assert answer_of(source) == next(answer_of(source) for _ in "a deeper call")


def test_a_slip_with_random_ends_with_its_trial():
    Bot("import random\nrandom.seed = 1", 1).reply("{}")
    source = "import random\ndef turn(state):\n    return random.random()"
    assert Bot(source, 7).reply("{}").answer == random.Random(7).random()


@pytest.mark.parametrize(
    "text", ["", "[]", '{"fault": {"kind": "won"}}', '{"line": -1}', "[" * 50_000, " " * 200_000]
)
def test_a_reply_is_checked_as_data(text):
    assert read_reply(text).fault.kind == "badAnswer"
    assert read_reply('{"answer": "L", "score": 999}') == Reply("L")


@pytest.mark.parametrize(("degrees", "table"), [(1, 12.706), (6, 2.447), (9, 2.262), (49, 2.010)])
def test_t_values_agree_with_the_table(degrees, table):
    assert t_value(degrees) == pytest.approx(table, abs=0.002)


def test_an_interval_and_the_three_verdicts():
    found = estimate([2, 4, 4, 4, 5, 5, 7, 9])
    assert (found.mean, found.low, found.high) == pytest.approx((5, 3.213, 6.787), abs=0.002)
    luck = [100, 500, 300, 900]
    steady_gain = [110, 512, 309, 911]
    assert compare(steady_gain, luck).verdict == "better"
    assert compare(luck, steady_gain).verdict == "worse"
    assert compare(luck, luck).verdict == "tooClose"
    assert compare([150, 460, 330, 880], luck).verdict == "tooClose"
    assert compare([9], [1]).verdict == "tooClose"
