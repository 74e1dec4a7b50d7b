"""Leases and forwarding between two nodes, shown with the tiny game of tests/apps."""

import signal

import pytest
from websockets.exceptions import WebSocketException

from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until


@pytest.fixture
def cluster(start_cluster, tally_env):
    return start_cluster(env=tally_env)


def enter(node, room="main", auth=None):
    """Connect as a page does, which tries again while the hall is unavailable."""

    def attempt():
        try:
            socket = BareSocket(node, f"/tally/socket.io/?room={room}", auth)
        except (WebSocketException, OSError):
            return None
        return socket if socket.answer.startswith("40") else socket.wire.close()

    return wait_until(attempt, timeout_s=60, every_s=0.2)


def owner(socket):
    return socket.call("whereabouts")[0]


def results(cluster):
    return {uid for (uid,) in cluster.sql("select uid from gamehall_result")}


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

    guesses = [
        post_form(node.client(), "/accounts/login/", {"username": "a", "password": "b"})
        for node in cluster.nodes * 6
    ]
    assert [guess.status_code for guess in guesses] == [200] * 10 + [429] * 2

    local, forwarded = enter(first, "other"), enter(second, "other")
    moderator, page = second.admin_client(), "/admin/live/room/?key=tally:other"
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


def test_a_paused_owner_loses_its_room_and_cannot_write(cluster):
    first, second = cluster.nodes
    stranded = enter(first)
    first.process.send_signal(signal.SIGSTOP)
    stranded.emit("bank", "from the paused node")
    moved = enter(second)
    assert owner(moved) == second.process.pid

    first.process.send_signal(signal.SIGCONT)
    assert stranded.expect("serverCloses")[0]["code"] == "roomFailed"
    assert owner(enter(first)) == second.process.pid
    moved.call("bank", "from the new owner")
    assert wait_until(lambda: results(cluster)) == {"from the new owner"}


def test_a_write_under_an_old_epoch_is_refused(cluster):
    first, _ = cluster.nodes
    socket = enter(first)
    # The write waits for this transaction's lock, and then finds another node's lease.
    with cluster.connect() as database:
        database.execute("update gamehall_lease set epoch = epoch + 1000, node = 'another'")
        socket.call("bank", "too late")
    assert socket.expect("serverCloses")[0]["code"] == "roomFailed"
    wait_until(lambda: "has gone to another node" in first.log)
    assert results(cluster) == set()


def test_the_sockets_of_a_killed_node_leave_their_rooms(cluster):
    first, second = cluster.nodes
    local, _forwarded = enter(first), enter(second)
    wait_until(lambda: local.expect("tick")[1] == 2, every_s=0)
    second.stop(signal.SIGKILL)
    wait_until(lambda: local.expect("tick")[1] == 1, every_s=0)


def test_a_node_that_has_shut_down_is_not_asked_again(cluster):
    first, second = cluster.nodes
    assert owner(enter(first)) == owner(enter(second)) == first.process.pid
    first.stop(signal.SIGTERM)
    first_try = BareSocket(second, "/tally/socket.io/?room=main")
    assert first_try.answer.startswith("40")
    assert owner(first_try) == second.process.pid


@pytest.mark.parametrize("name", ["redis", "postgres"])
def test_the_hall_answers_503_while_a_service_is_away_and_then_recovers(cluster, name):
    first, second = cluster.nodes
    service = getattr(cluster, name)
    assert enter(first).call("press", 5) == [5]
    service.stop()
    try:
        for node in cluster.nodes:
            wait_until(lambda node=node: node.client().get("/healthz").status_code == 503)
        visitor = cluster.client(cookies={"csrftoken": "c" * 32})
        assert post_form(visitor, "/hall/name", {"name": "Anna"}).status_code == 503
    finally:
        service.start()
    for node in cluster.nodes:
        wait_until(lambda node=node: node.client().get("/healthz").status_code == 200, 60)
    wait_until(lambda: post_form(visitor, "/hall/name", {"name": "Anna"}).status_code == 302)
    # The room has come through with its state.
    assert enter(second).call("press") == [6]
