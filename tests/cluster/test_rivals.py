import signal

from dogs.tests.client import Api, Owner
from testkit.waiting import wait_until


def test_a_game_is_played_through_either_node_and_outlasts_its_own(start_cluster):
    cluster = start_cluster("--save-state-period", 100)
    room = {"map_id": "bridges", "mode": "rivals", "room": "BOTH", "teamSize": 2}
    ann, bob = (Api(node).join(**room) for node in cluster.nodes)
    with bob.socket() as socket:
        assert socket.expect("state")[0]["you"]["id"] == 2
        socket.call("chooseSide", 0), socket.call("ready")
        ann.api.post("game/player/action", {"ready": True}, headers=ann.headers)
        socket.expect("changes")
    wait_until(lambda: '"phase":"playing"' in str(cluster.sql("select content from dogs_snapshot")))
    cluster.nodes[0].stop(signal.SIGKILL)

    moved = Owner(bob.api, {"authToken": ann.token, "playerId": ann.id})
    wait_until(lambda: moved.get("game/state").is_success)
    moved.move("R")
    assert (moved.state()["phase"], moved.state()["you"]) == ("playing", 0)
