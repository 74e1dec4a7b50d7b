"""`gamehall trial`. No test here may use the database."""

import json
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from gamehall.workshop.simulators import find_game
from testkit.server import Hall
from tests.workshop.playing import play
from tests.workshop.solutions import solution, starter

FETCHER = solution("dogs", "house")
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the memory.")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def trial(tmp_path):
    def run(*arguments, **files):
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / f"{name}.py").write_bytes(data)
        output = StringIO()
        call_command("trial", *arguments, stdout=output, stderr=StringIO())
        return output.getvalue()

    return run


def test_prints_never_spoil_json_and_no_database_is_made(tmp_path):
    noise = "import os\nprint('Wuff 멍')\nos.write(1, b'{')\n"
    (tmp_path / "bot.py").write_text(noise + FETCHER, encoding="utf-8")
    hall = Hall(tmp_path / "data")
    done = hall.manage("trial", "dogs", "bot.py", "--map", "map1", "--seeds", "1-2,7", "--json")
    report = json.loads(done.stdout)
    assert report["seeds"] == [1, 2, 7]
    assert report["scores"] == [play("dogs", FETCHER, seed=seed)["score"] for seed in (1, 2, 7)]
    assert report["mean"] == pytest.approx(sum(report["scores"]) / 3)
    assert "Wuff 멍" in done.stderr
    assert "Played 3 of 3" in done.stderr
    assert hall.sql("select name from sqlite_master") == []


def test_the_table_has_mean_spread_and_worst_seeds(trial):
    table = trial("maze", "bot.py", "--seeds", "1-3", bot=solution("maze", "race"))
    assert all(word in table for word in ("Mean", "95% interval", "Spread", "Worst seeds"))


def test_against_gives_the_difference_seed_by_seed(trial):
    bots = {"new": solution("maze", "race"), "old": starter("maze", "race")}
    text = trial("maze", "new.py", "--against", "old.py", "--seeds", "1-5", **bots)
    assert text.count(" +") >= 5
    assert text.endswith("new.py is better than old.py.\n")


def test_a_program_in_another_language_scores_the_same(trial, tmp_path):
    (tmp_path / "bot.js").write_text("""
        require("readline").createInterface({ input: process.stdin }).on("line", (line) =>
          console.log(JSON.stringify("RDLU"[Math.floor(JSON.parse(line).time / 3000) % 4])));
    """)
    same = "def turn(state):\n    return 'RDLU'[state['time'] // 3000 % 4]"
    flags = ("--seeds", "1-4", "--json", "--turn-limit", "30")
    report = json.loads(trial("dogs", "--command", "node bot.js", *flags))
    assert report["scores"] == [play("dogs", same, seed=seed)["score"] for seed in range(1, 5)]
    assert any(report["scores"])


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("state['nothing']", "KeyError: 'nothing'"),
        ("return 'left'", "It answered 'left'"),
        ("while True: pass", "endless loop"),
        ("sum(range(10**13))", "endless loop"),
        ("while True: print('woof')", "printed too much"),
        ("__import__('time').sleep(60)", "endless loop"),
        pytest.param("bytearray(10**9)", "out of memory", marks=ON_LINUX),
        ("input()", "A bot cannot ask with `input`"),
        ("return 'r'", 'Did you mean `"R"`?'),
        ("raise SystemExit", "Your bot ended Python"),
    ],
)
def test_a_failure_names_the_seed_the_turn_and_the_line(trial, statement, cause):
    source = f"def turn(state):\n    if state['time'] == 200:\n        {statement}\n"
    with pytest.raises(CommandError) as failure:
        trial(
            "dogs",
            "bot.py",
            "--seeds",
            "4",
            "--turn-limit",
            "0.5" if "sum" in statement else "60",
            bot=source,
        )
    message = str(failure.value)
    assert message.startswith("bot.py failed on seed 4, turn 3, line 3:")
    assert statement in message
    assert cause in message


def test_a_hint_comes_once_and_leaves_the_scores_alone(tmp_path):
    (tmp_path / "bot.py").write_text('def turn(state):\n    if state["time"] == 0: print("R")\n')
    output, hints = StringIO(), StringIO()
    call_command("trial", "dogs", "bot.py", "--seeds", "1-2", "--json", stdout=output, stderr=hints)
    assert len(json.loads(output.getvalue())["scores"]) == 2
    assert hints.getvalue().startswith("A hint for bot.py from seed 1, line 2:")
    assert hints.getvalue().count('write `return "R"`') == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It needs sh.")
def test_time_in_which_the_command_stands_still_is_not_counted(trial):
    freezes = """import os
both = f"{os.getpid()} {os.getppid()}"
os.system(f"kill -STOP {both}; sleep 4; kill -CONT {both}")
"""
    flags = ("--seeds", "1", "--json", "--turn-limit", "1")
    report = json.loads(trial("dogs", "bot.py", *flags, bot=freezes + FETCHER))
    assert report["scores"] == [play("dogs", FETCHER)["score"]]


@pytest.mark.slow
def test_a_fault_by_the_clock_is_played_again(trial):
    stalls_once = "import os\nif not os.path.exists('stalled'):\n"
    stalls_once += "    os.mkdir('stalled')\n    sum(range(10**13))\n"
    flags = ("--seeds", "1", "--json", "--turn-limit", "2")
    report = json.loads(trial("dogs", "bot.py", *flags, bot=stalls_once + FETCHER))
    assert report["scores"] == [play("dogs", FETCHER)["score"]]


@pytest.mark.parametrize(
    ("program", "limit", "cause"),
    [
        ("import time; time.sleep(60)", "0.5", "gave no answer"),
        ("print('hello')", "30", "'hello', which is not JSON"),
        ("pass", "30", "It ended"),
    ],
)
def test_a_program_that_fails_ends_the_command(trial, program, limit, cause):
    with pytest.raises(CommandError, match=f"(?s)seed 1, turn 1.*{cause}"):
        trial("dogs", "--command", f'"{sys.executable}" -c "{program}"', "--turn-limit", limit)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["dogs"], "either a bot's file or --command"),
        (["dogs", "missing.py"], "Cannot read missing.py"),
        (["dogs", "bot.py", "--map", "moon"], "Choose from map1"),
        (["dogs", "bot.py", "--seeds", "5-1"], "neither a seed nor a range"),
        (["dogs", "bot.py", "--seeds", "1-999999999999"], "more than 10000 seeds"),
        (["chess_app", "bot.py"], "invalid choice"),
        (["dogs", "big.py"], "64 KB at most"),
        (["dogs", "picture.py"], "not text"),
    ],
)
def test_bad_arguments_are_explained(trial, arguments, message):
    files = {"big": "#" * 70_000, "picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01"}
    with pytest.raises(CommandError, match=message):
        trial(*arguments, bot=find_game("dogs").simulator.starter, **files)
