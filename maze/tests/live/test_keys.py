"""Programs that play with a key, in a hall for members only."""

import subprocess
import sys

import pytest

from maze.tests.sockets import join, refusal_of, room_socket, standings
from testkit.server import ROOT, post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall("--members-only", env={"GAMEHALL_GAMES": "maze"})


def key_of(hall, *arguments):
    return hall.manage("create_key", *arguments, check=True).stdout.strip()


def room_made_with(hall, key, **choices):
    with hall.client(headers={"Authorization": f"Bearer {key}"}) as client:
        assert client.get("/maze/rooms").status_code == 200
        return client.post("/maze/rooms", json=choices).raise_for_status().json()["code"]


@pytest.mark.slow
def test_the_example_bot_wins_for_the_account_of_its_key_and_is_marked(hall):
    key = key_of(hall, "robo", "--bot")
    code = room_made_with(hall, key, size=3)
    command = [sys.executable, ROOT / "examples/maze_bot.py", hall.url, "--room", code]
    stranger = subprocess.run(command, capture_output=True, text=True)
    assert (stranger.returncode, "member" in stranger.stderr) == (1, True)

    subprocess.run([*command, "--key", key, "--name", "Human"], capture_output=True, check=True)
    [(robo,)] = hall.sql("SELECT id FROM gamehall_player WHERE is_bot")
    stored = wait_until(lambda: hall.sql("SELECT player_id, name, score FROM gamehall_result"))
    assert stored == [(robo, "robo [bot]", 1)]
    admin = hall.admin_client()
    assert "robo [bot]" in admin.get(f"/maze/rounds/?room={code}").text
    assert "robo" not in admin.get("/leaderboards/").text


def test_a_blocked_word_is_refused_and_a_revoked_key_loses_its_seat_at_once(hall):
    keys = [key_of(hall, name) for name in ("ada", "bo")]
    code = room_made_with(hall, keys[0])
    admin = hall.admin_client()
    with (
        room_socket(hall, code, {"key": keys[0]}) as ada,
        room_socket(hall, code, {"key": keys[1]}) as bo,
    ):
        join(ada, "Ada")
        join(bo, "Bo")
        post_form(admin, "/admin/gamehall/blockedword/add/", {"word": "darn"})
        wait_until(lambda: refusal_of(bo, "userRequiresGame", "D.a.r.n", "player") == "badName")

        [(key_id,)] = hall.sql("SELECT max(id) FROM gamehall_key")
        post_form(admin, f"/admin/gamehall/key/{key_id}/delete/", {"post": "yes"})
        assert bo.expect("serverCloses")[0]["code"] in ("invalidKey", "removed")
        wait_until(lambda: standings(ada) == ["Ada"])
