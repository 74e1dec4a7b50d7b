"""Runners whose room is on another node than their socket, the loop or the moderator."""

import json

import pytest

from maze.tests.loops import LIMITS, check_a_classmate_plays_beside_loops
from maze.tests.sockets import join, new_room, room_socket, stand, standings
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def nodes(start_shared_cluster):
    return start_shared_cluster(env={"GAMEHALL_GAMES": "maze"}).nodes


def test_a_rename_a_ban_and_a_deletion_reach_a_runner_on_another_node(nodes):
    here, there = nodes
    admin, leaver, code = here.admin_client(), here.client(), new_room(there)
    with (
        room_socket(there, code) as sam,
        room_socket(there, code, {"ticket": fetch_ticket(here.client(), "Rude")}) as rude,
        room_socket(there, code, {"ticket": fetch_ticket(leaver, "Gone")}) as gone,
    ):
        join(sam, "Sam", "spectator")
        join(rude, "Rude")
        join(gone, "Gone")
        [(player_id,)] = here.sql("SELECT id FROM gamehall_player WHERE name = 'Rude'")
        post_form(admin, f"/admin/gamehall/player/{player_id}/change/", {"name": "Polite"})
        wait_until(lambda: standings(sam) == ["Polite", "Gone"])
        post_form(leaver, "/profile/delete/")
        ban = {"action": "ban", "_selected_action": player_id}
        post_form(admin, "/admin/gamehall/player/", ban)
        wait_until(lambda: standings(sam) == [])


def test_the_lean_feed_reaches_a_socket_on_another_node(nodes):
    here, there = nodes
    code = new_room(there)
    with room_socket(there, code) as ada, room_socket(here, code, {"feed": "lean"}) as sam:
        _, me = join(ada, "Ada")
        join(sam, "Sam", "spectator")
        text = wait_until(lambda: (frame := sam.read()).startswith("451-") and frame)
        assert (json.loads(text[4:])[2], len(sam.read())) == ([[1, "Ada"]], 19)
        ada.emit("playerSendsUpdates", stand(me, state=77))
        wait_until(lambda: sam.read()[-1] == 77)


def test_a_classmate_plays_while_loops_run_on_another_node(start_cluster):
    check_a_classmate_plays_beside_loops(*start_cluster(env=LIMITS).nodes)
