import signal
import subprocess
import sys

from testkit.server import ROOT
from testkit.waiting import wait_until

BOT = [sys.executable, ROOT / "examples/chess_bot.py"]


def test_the_example_bot_plays_a_game_to_its_end(hall):
    command = [*BOT, hall.url]
    pgn = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert pgn.split()[-1] in ("1-0", "0-1", "1/2-1/2")


def test_it_prints_the_servers_message(hall):
    run = subprocess.run([*BOT, hall.url, "--name", "x" * 21], capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr == "The hall says (400): username: A name has 1 to 20 characters.\n"


def test_it_outlives_a_restart(start_hall):
    hall = start_hall()
    command = [*BOT, hall.url, "--name", "Patient"]
    games = "select reason from chess_app_game where moves != ''"
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as bot:
        try:
            wait_until(lambda: hall.sql(games), every_s=0.005)
            hall.stop(signal.SIGKILL)
            assert "Trying again" in bot.stderr.readline()
            hall.start()
            assert bot.communicate(timeout=120)[0].split()[-1] in ("1-0", "0-1", "1/2-1/2")
        finally:
            bot.kill()
    assert len(hall.sql(games)) == 1
