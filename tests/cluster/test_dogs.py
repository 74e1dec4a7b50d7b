"""Dogs whose room is on another node than the loop or the moderator."""

import pytest

from dogs.tests.client import LOOT_CONFIG, Api, config_flags
from dogs.tests.loops import LIMITS, check_a_classmate_plays_beside_a_loop
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def nodes(start_shared_cluster, tmp_path_factory):
    flags = config_flags(tmp_path_factory.mktemp("maps"), LOOT_CONFIG | {"dogRetirementTime": 600})
    return start_shared_cluster(*flags, env=LIMITS).nodes


def test_a_rename_a_ban_and_a_deletion_reach_a_dog_on_another_node(nodes):
    here, there = nodes
    admin, leaver = here.admin_client(), here.client()
    rude, gone = (
        Api(there).join(name, "bend", ticket=fetch_ticket(client, name))
        for name, client in (("Rude", here.client()), ("Gone", leaver))
    )
    [(player_id,)] = here.sql("SELECT id FROM gamehall_player WHERE name = 'Rude'")
    post_form(admin, f"/admin/gamehall/player/{player_id}/change/", {"name": "Polite"})
    wait_until(lambda: rude.names() == ["Polite", "Gone"])
    post_form(leaver, "/profile/delete/")
    post_form(admin, "/admin/gamehall/player/", {"action": "ban", "_selected_action": player_id})
    wait_until(lambda: not (rude.is_known() or gone.is_known()))
    wait_until(lambda: here.sql("SELECT name FROM gamehall_result") == [("Polite",)])


def test_a_classmate_plays_while_a_loop_joins_new_rooms_on_another_node(nodes):
    check_a_classmate_plays_beside_a_loop(*nodes)
