"""A node or a service is paused or lost, shown with the tiny game of tests/apps."""

import signal

import pytest

from testkit.server import csrf_token, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until
from tests.cluster.tally import enter, owner


@pytest.fixture
def cluster(start_cluster, tally_env):
    return start_cluster(env=tally_env)


def results(cluster):
    return {uid for (uid,) in cluster.sql("select uid from gamehall_result")}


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
    player = enter(first)
    assert player.call("press", 5) == [5]
    visitor = cluster.client()
    csrf_token(visitor)
    service.stop()
    try:
        for node in cluster.nodes:
            wait_until(lambda node=node: node.client().get("/healthz").status_code == 503)
        assert post_form(visitor, "/hall/name", {"name": "Anna"}).status_code == 503
    finally:
        service.start()
    for node in cluster.nodes:
        wait_until(lambda node=node: node.client().get("/healthz").status_code == 200)
    wait_until(lambda: post_form(visitor, "/hall/name", {"name": "Anna"}).status_code == 302)
    wait_until(lambda: cluster.sql("select 1 from gamehall_lease where expires > now()"))
    # The room has come through with its state.
    assert enter(second).call("press") == [6]
