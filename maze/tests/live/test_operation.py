"""Floods, a locked database and the admin, against a real server."""

import json
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from maze.tests.sockets import join, new_room, refusal_of, room_socket, standings
from testkit.server import ROOT, fetch_ticket, post_form
from testkit.waiting import wait_until

ONLY_MAZE = {"GAMEHALL_GAMES": "maze"}


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env=ONLY_MAZE)


def connect_error(hall, code):
    with room_socket(hall, code) as socket:
        return json.loads(socket.answer[2:]).get("data", {}).get("code")


def test_sockets_that_never_join_take_no_seat(hall):
    code = new_room(hall, seats=1)
    with ExitStack() as stack:
        *_, ada = (stack.enter_context(room_socket(hall, code)) for _ in range(40))
        join(ada, "Ada")
        assert standings(ada) == ["Ada"]


def test_a_replay_answers_while_the_database_is_locked_and_is_stored_afterwards(hall):
    code = new_room(hall, size=3)
    command = [sys.executable, ROOT / "examples/maze_bot.py", hall.url, "--room", code]
    with closing(sqlite3.connect(hall.data_dir / "gamehall.sqlite3", timeout=30)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        url = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[-1]
        with hall.client() as client:
            assert client.get(url).status_code == 200
            assert client.get(url + "replay.json").json()["winner"] == 1
        assert hall.sql("SELECT * FROM maze_round") == []
    assert wait_until(lambda: hall.sql("SELECT link FROM gamehall_result")) == [(url,)]


def test_the_admin_lists_a_live_room_removes_a_player_and_closes_it(hall):
    code = new_room(hall)
    page = f"/admin/live/room/?key=maze:{code}"
    with room_socket(hall, code) as ada, room_socket(hall, code) as eve:
        admin = hall.admin_client()
        (_, me), _ = join(eve, "<b>Eve</b>"), join(ada, "Ada")
        assert code in admin.get("/admin/live/").text
        assert "&lt;b&gt;Eve" in admin.get(page).text

        post_form(admin, page, {"action": "remove", "member": me["id"]})
        assert eve.expect("serverCloses")[0]["code"] == "removed"
        wait_until(lambda: standings(ada) == ["Ada"])

        post_form(admin, page, {"action": "end"})
        assert ada.expect("serverCloses")[0]["code"] == "roomClosed"
    assert connect_error(hall, code) == "unknownRoom"
    assert hall.sql("SELECT count(*) FROM django_admin_log") == [(2,)]


def test_a_ban_puts_a_player_out_of_the_room(hall):
    admin = hall.admin_client()
    with hall.client() as client:
        auth = {"ticket": fetch_ticket(client, "Eve")}
    [(player,)] = hall.sql("SELECT id FROM gamehall_player WHERE name = 'Eve'")
    with room_socket(hall, new_room(hall), auth) as eve:
        join(eve, "Eve")
        post_form(admin, "/admin/gamehall/player/", {"action": "ban", "_selected_action": player})
        why = {"code": "removed", "message": "A moderator has banned you from this hall."}
        assert eve.expect("serverCloses") == [why]


def test_a_runner_who_deletes_their_data_is_told_just_that(hall):
    with hall.client() as client:
        auth = {"ticket": fetch_ticket(client, "Gone")}
        with room_socket(hall, new_room(hall), auth) as runner:
            join(runner, "Gone")
            post_form(client, "/profile/delete/")
            assert runner.expect("serverCloses")[0]["message"] == "Your data has been deleted."


def enrolled(hall, name):
    """The auth of a new hall player, and the player's id."""
    with hall.client() as client:
        auth = {"ticket": fetch_ticket(client, name)}
    return auth, hall.sql("SELECT id FROM gamehall_player WHERE name = ?", name)[0][0]


def test_a_ban_holds_against_a_socket_that_had_connected_but_not_joined(hall):
    auth, player = enrolled(hall, "Lurker")
    with room_socket(hall, new_room(hall), auth) as lurker:
        hall.sql("UPDATE gamehall_player SET banned = 1 WHERE id = ?", player)
        assert refusal_of(lurker, "userRequiresGame", "Lurker", "player") == "banned"


def test_a_moderators_rename_reaches_a_live_room_and_no_old_ticket_undoes_it(hall):
    auth, player = enrolled(hall, "Rude")
    with room_socket(hall, new_room(hall), auth) as pupil:
        assert join(pupil, "Nickname")[1]["name"] == "Nickname"
        fields = {"name": "Pupil", "name_locked": "on"}
        post_form(hall.admin_client(), f"/admin/gamehall/player/{player}/change/", fields)
        wait_until(lambda: standings(pupil) == ["Pupil"])
    with room_socket(hall, new_room(hall), auth) as pupil:
        assert join(pupil, "Rude")[1]["name"] == "Pupil"


def test_a_player_finds_their_seat_in_whichever_public_room_it_is(hall):
    auth, _ = enrolled(hall, "Wanderer")
    with room_socket(hall, "public-1") as bo, room_socket(hall, "public-5", auth) as first:
        join(bo, "Bo")
        _, me = join(first, "Wanderer")
        with room_socket(hall, "public-1", auth | {"anyRoom": True}) as second:
            second.emit("userRequiresGame", "Wanderer", "player")
            assert second.expect("serverAssignsRoom")[0]["code"] == "public-5"
            assert second.expect("serverAcceptsPlayer")[1] == me
        with hall.client() as client:
            listed = client.get("/maze/rooms").json()["rooms"][0]
    assert list(listed) == ["code", "players", "size", "bots", "freeSeats", "spectators"]
