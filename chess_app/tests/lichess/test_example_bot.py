import signal
import subprocess
import sys

from chess_app.tests.lichess.programs import Program, strong_moves
from testkit.server import ROOT

BOT = [sys.executable, ROOT / "examples/lichess_bot.py"]


def test_the_example_accepts_a_challenge_and_plays_on_after_a_kill(hall):
    key = hall.manage("create_key", "greedy", "--bot").stdout.strip()
    ada = Program(hall)
    with subprocess.Popen([*BOT, hall.url, "--key", key], stdout=subprocess.PIPE, text=True) as bot:
        try:
            events = ada.events()
            game = ada.client.challenges.create("Greedy", False, color="black")["id"]
            events.until(type="gameStart")
            hall.restart(signal.SIGKILL)
            with strong_moves() as best:
                assert ada.play_out(game, best)["status"] == "mate"
            assert f"Game {game} as white: mate\n" in bot.stdout
        finally:
            bot.kill()


def test_it_prints_the_halls_message(hall):
    run = subprocess.run([*BOT, hall.url, "--key", "ghk_x"], capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr == "The hall says (401): This key is not ours, or has been revoked.\n"
