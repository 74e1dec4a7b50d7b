"""`gamehall match`, and `trial` in a team mode. No test here may use the database."""

import json
from io import StringIO

import msgspec
import pytest
from django.core.management import CommandError, call_command

from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.match_replays import MatchReplay
from gamehall.workshop.trials.statistics import win_rate

BOTS = {
    "idle": "def turn(state):\n    return None\n",
    "late": "def turn(state):\n    if state['time'] == 200:\n        return state['nothing']\n",
    "unreadable": "def turn(state)\n",
    "circler": "def turn(state):\n    return 'RDLU'[state['time'] // 3000 % 4]\n",
}


@pytest.fixture(autouse=True)
def _among_bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, source in BOTS.items():
        (tmp_path / f"{name}.py").write_text(source)


def run(command, *arguments):
    output, remarks = StringIO(), StringIO()
    call_command(command, *arguments, "--turn-limit", "30", stdout=output, stderr=remarks)
    return output.getvalue(), remarks.getvalue()


def results(*arguments):
    return json.loads(run("match", *arguments, "--json")[0])


def replay_of(tmp_path, *arguments):
    run("match", *arguments, "--replay", "game.json")
    return msgspec.json.decode((tmp_path / "game.json").read_bytes(), type=MatchReplay)


@pytest.mark.parametrize("game", ["dogs", "maze"])
def test_the_house_beats_a_bot_that_stands_from_both_sides(game):
    assert results(game, "idle.py", "house:2", "--seeds", "1") == {
        "bots": ["idle.py", "house:2"],
        "games": 2,
        "wins": [0, 2],
        "draws": 0,
    }


def test_a_bot_that_fails_loses_and_is_shown_its_line_once():
    table, remarks = run("match", "dogs", "late.py", "idle.py", "--seeds", "1-6")
    assert table.endswith("idle.py is better than late.py: 12 to 0.\n")
    assert "61% to 100%" in table
    assert remarks.count("late.py failed on seed 1, turn 3, line 3:") == 1
    assert remarks.count("return state['nothing']") == 1


def test_more_than_two_bots_all_meet_and_two_that_fail_at_once_draw():
    bots = ["unreadable.py", "late.py", "unreadable.py", "house:1"]
    found = results("dogs", *bots, "--seeds", "3")
    assert (found["games"], found["wins"], found["draws"]) == (12, [0, 4, 0, 6], 2)
    assert len(found["pairs"]) == 6
    assert {"bots": bots[::2], "games": 2, "wins": [0, 0], "draws": 2} in found["pairs"]
    rows = run("match", "dogs", *bots, "--seeds", "3")[0].splitlines()[3:7]
    assert [row.split()[0] for row in rows] == ["house:1", "late.py", *bots[::2]]


def test_a_program_in_another_language_plays_the_same_games(tmp_path):
    (tmp_path / "bot.js").write_text("""
        require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
          console.log(JSON.stringify("RDLU"[Math.floor(JSON.parse(line).time / 3000) % 4])));
    """)
    in_python, in_node = (
        replay_of(tmp_path, "dogs", bot, "house:1", "--seeds", "7").games
        for bot in ("circler.py", "command:node bot.js")
    )
    assert [game.frames for game in in_node] == [game.frames for game in in_python]
    assert [game.bots for game in in_python] == [
        ("circler.py", "house:1"),
        ("house:1", "circler.py"),
    ]


def test_each_member_of_a_team_runs_its_own_copy(tmp_path):
    (tmp_path / "own.py").write_text("""
seen = set()
def turn(state):
    seen.add(state["me"]["id"])
    if state["time"] == 200:
        raise ValueError(len(seen))
""")
    (game, _) = replay_of(tmp_path, "dogs", "own.py", "house:1", "--seeds", "1").games
    assert game.outcome.failures[0].fault.detail == "ValueError: 1"


def test_a_replay_has_the_two_games_of_the_first_seed(tmp_path):
    replay = replay_of(tmp_path, "dogs", "house:1", "house:2", "--seeds", "7-8")
    assert (replay.version, replay.game, replay.mode) == (1, "dogs", "rivals")
    assert [(game.seed, len(game.frames)) for game in replay.games] == [(7, 1201)] * 2


def test_the_classic_game_seats_one_copy_of_each():
    found = results("dogs", "circler.py", "late.py", "--mode", "classic", "--seeds", "1")
    assert found["wins"] == [2, 0]


@pytest.mark.parametrize("game", ["dogs", "maze"])
def test_a_trial_in_a_team_mode_scores_the_teams_points_against_the_house(game, tmp_path):
    mode = find_game(game).simulator.team_mode
    (tmp_path / "bot.py").write_text(mode.starter)
    scores = json.loads(
        run("trial", game, "bot.py", "--mode", mode.id, "--seeds", "2", "--json")[0]
    )
    (played, _) = replay_of(tmp_path, game, "house:2", "bot.py", "--seeds", "2").games
    assert not any(played.outcome.failures)
    assert scores["scores"] == [played.outcome.scores[1]]


def test_a_failure_ends_a_trial_in_a_team_mode():
    with pytest.raises(CommandError, match=r"late\.py failed on seed 2, turn 3, line 3"):
        run("trial", "maze", "late.py", "--mode", "flags", "--seeds", "2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["idle.py"], "Give 2 to 32 bots"),
        (["idle.py", "house:5"], "Choose from house:1, house:2"),
        (["idle.py", "command: "], "Put a command after the colon"),
        (["idle.py", "missing.py"], "Cannot read missing.py"),
        (["idle.py", "house:1", "--mode", "flags"], "Choose from classic, rivals"),
        (["idle.py", "house:1", "--mode", "classic"], "Only a team mode has house bots"),
        (["idle.py", "house:1", "--map", "map1"], "There is no map 'map1'"),
        (["idle.py", "house:1", "--config-file", "maps.json"], "has no --config-file"),
        (["idle.py", "house:1", "house:2", "--replay", "game.json"], "a match of two bots"),
        (["late.py", "house:1", "--replay", "nowhere/game.json"], "Cannot write nowhere"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(CommandError, match=message):
        run("match", "dogs", *arguments)


def test_the_interval_of_a_win_rate_is_wilsons_over_the_seeds():
    rate = win_rate(wins=140, draws=20, losses=40)
    assert (rate.mean, rate.low, rate.high) == pytest.approx((0.75, 0.6570, 0.8245), abs=1e-4)
