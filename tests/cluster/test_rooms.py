"""Forwarding between two nodes, shown with the tiny game of tests/apps."""

import pytest

from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.waiting import wait_until
from tests.cluster.tally import enter, owner


@pytest.fixture(scope="module")
def cluster(start_shared_cluster, tally_env):
    return start_shared_cluster(env=tally_env, migrated=False)


def test_two_nodes_are_one_hall(cluster):
    first, second = cluster.nodes
    migrations = cluster.sql("select app, name from django_migrations")
    assert len(migrations) == len(set(migrations)) > 0

    local, forwarded, proxied = enter(first), enter(second), enter(cluster)
    assert {owner(socket) for socket in (local, forwarded, proxied)} == {first.process.pid}
    assert [socket.call("press") for socket in (local, forwarded, proxied)] == [[1], [2], [3]]
    assert forwarded.call("press", 0)[0]["code"] == "lazy"
    forwarded.emit("shout", "밥")
    wait_until(lambda: forwarded.expect("tick")[2] == "밥", every_s=0)
    proxied.wire.close()
    for node in cluster.nodes:
        wait_until(lambda node=node: node.client().get("/hall/playing").json() == {"tally": 2})


def test_the_nodes_share_their_rate_limits(cluster):
    guesses = [
        post_form(node.client(), "/accounts/login/", {"username": "a", "password": "b"})
        for node in cluster.nodes * 6
    ]
    assert [guess.status_code for guess in guesses] == [200] * 10 + [429] * 2


def test_a_moderator_closes_a_room_of_another_node(cluster):
    first, second = cluster.nodes
    moderator, page = second.admin_client(), "/admin/live/room/?key=tally:other"
    local, forwarded = enter(first, "other"), enter(second, "other")
    wait_until(lambda: moderator.get(page).status_code == 200)
    post_form(moderator, page, {"action": "end"})
    for socket in (local, forwarded):
        assert socket.expect("serverCloses")[0]["code"] == "roomClosed"


def test_a_night_runs_across_nodes_and_is_settled_once(cluster):
    first, second = cluster.nodes
    night = ScriptedNight(first, {"tally": {"seconds": 600}})
    players = [(node, night.join(name, node)) for node, name in [(first, "Al"), (second, "Bea")]]
    night.order("start", stage=night.keys[0])
    sockets = [enter(n, night.keys[0], {"ticket": fetch_ticket(client)}) for n, client in players]
    night.hall = second
    night.order("finish", stage=night.keys[0])
    standings = night.bulletin(until=lambda bulletin: bulletin["over"])["standings"]
    assert [(line["name"], line["points"]) for line in standings] == [("Bea", 2), ("Al", 1)]
    assert {socket.expect("serverCloses")[0]["code"] for socket in sockets} == {"roomClosed"}


def test_a_player_is_put_out_of_a_room_that_another_node_has_only_just_opened(cluster):
    first, second = cluster.nodes
    for number in range(5):
        player = second.client()
        socket = enter(first, f"room{number}", {"ticket": fetch_ticket(player, "Anna")})
        assert post_form(player, "/profile/delete/").status_code == 302
        assert socket.expect("serverCloses")[0]["code"] == "removed"
