"""examples/maze_bot.py when things go wrong."""

import subprocess
import sys

import pytest

from maze.tests.sockets import join, new_room, room_socket, standings
from testkit.server import ROOT, free_port, post_form
from testkit.waiting import wait_until

BOT = [sys.executable, ROOT / "examples/maze_bot.py"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_GAMES": "maze"})


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--room", "NOSUCH"], "There is no room with this code. It may have been closed."),
        (["--name", "x" * 26], "A name has 1 to 25 characters."),
    ],
)
def test_it_prints_the_servers_refusal(hall, flags, message):
    bot = subprocess.run([*BOT, hall.url, *flags], timeout=25, **PIPES)
    assert (bot.returncode, bot.stderr) == (1, message + "\n")


def test_it_says_when_there_is_no_hall():
    url = f"http://127.0.0.1:{free_port()}"
    bot = subprocess.run([*BOT, url], timeout=25, **PIPES)
    assert (bot.returncode, bot.stderr) == (1, f"No hall answers at {url}.\n")


def test_it_outlives_a_restart_and_stops_when_its_room_is_closed(hall):
    code = new_room(hall, size=25)

    def wait_for_the_bot():
        with room_socket(hall, code) as sam:
            join(sam, "Sam", "spectator")
            wait_until(lambda: standings(sam) == ["Theseus"])

    with subprocess.Popen([*BOT, hall.url, "--room", code], **PIPES) as bot:
        try:
            wait_for_the_bot()
            hall.restart()
            wait_for_the_bot()
            post_form(hall.admin_client(), f"/admin/live/room/?key=maze:{code}", {"action": "end"})
            _, said = bot.communicate(timeout=25)
        finally:
            bot.kill()
    assert said.splitlines() == ["The server is restarting.", "This room has been closed."]
