import pytest

from gamehall.refusal import Refused
from maze.live import frames
from maze.live.commands import ClaimWin
from maze.tests.drawings import HOOK
from maze.tests.rooms import RoomDriver, last, seen_by
from testkit.rooms import RecordingPeer

POSE = ["x", "y", "z", "cx", "cy", "cz", "state"]


@pytest.fixture
def driver():
    return RoomDriver()


def duel(driver):
    """Ada kills Bo while Cy stands by and Sam watches."""
    ada, bo, cy = driver.in_the_hook("Ada", "Bo", "Cy")
    sam = driver.join("Sam", to_play=False)
    driver.walk(bo, (20, 5))
    driver.walk(ada, (10, 5))
    driver.wait(5000)
    driver.shoot(ada, 20, 5)
    driver.wait(100)
    return ada, bo, cy, sam


def test_a_player_is_accepted_at_the_start_and_a_spectator_above_the_maze(driver):
    maze, player = last(driver.join("Ada"), "serverAcceptsPlayer")
    same_maze, spectator = last(driver.join("Ada", to_play=False), "serverAcceptsSpectator")
    assert (len(maze), same_maze) == (15, maze)
    assert list(player) == list(spectator) == ["id", "name", "type", *POSE]
    assert maze[round(player["z"] / 5)][round(player["x"] / 5)] == 2
    assert (player["name"], player["type"], player["y"]) == ("Ada", "player", 1)
    assert (spectator["name"], spectator["type"], spectator["y"]) == ("Ada 2", "spectator", 70)


def test_updates_hold_the_living_without_the_receiver_rounded_to_two_decimals(driver):
    ada, bo, cy, sam = duel(driver)
    driver.move(ada, 10.12678, 5)
    driver.wait(25)
    assert [seen_by(peer) for peer in (ada, bo, cy, sam)] == [
        *(["Cy"], ["Ada", "Cy"], ["Ada"], ["Ada", "Cy"])
    ]
    pose = dict(zip(POSE, [10.13, 1, 5, 1, 0, 0, 1], strict=True))
    assert last(cy, "serverSendsUpdates") == [[{"id": 1, "name": "Ada", **pose}], driver.now]


def test_each_socket_gets_updates_at_its_own_rate(driver):
    peers = [driver.join("Ada", per_s=rate) for rate in (40, 20, 10)]
    driver.wait(1000)
    assert [len(peer.events("serverSendsUpdates")) for peer in peers] == [40, 20, 10]


def test_a_runner_is_encoded_once_for_each_change(driver, monkeypatch):
    encoded, encode = [], frames.runner_json
    monkeypatch.setattr(frames, "runner_json", lambda *given: encoded.append(1) or encode(*given))
    ada, *_ = driver.in_the_hook(*["Twin"] * 16)
    driver.wait(500)
    driver.move(ada, 5, 5)
    driver.wait(500)
    assert len(encoded) == 17


def test_a_refused_update_is_corrected_with_its_own_time(driver):
    (ada,) = driver.in_the_hook("Ada")
    driver.move(ada, 5, 5, time=1)
    driver.move(ada, 25, 5, time=2.5)
    assert ada.events("serverCorrectsPosition") == [[{"x": 5, "y": 1, "z": 5, "time": 2.5}]]


def test_all_see_the_beam_the_victim_is_told_and_all_others_hear_of_the_death(driver):
    ada, bo, cy, sam = duel(driver)
    ends = {"startPoint": {"x": 10, "y": 1, "z": 5}, "endPoint": {"x": 19.5, "y": 1, "z": 5}}
    death = [[{"killer": "Ada", "victim": "Bo"}]]
    for peer in (ada, bo, cy, sam):
        assert peer.events("serverBroadcastsBeam") == [[{"shooter": "Ada", "victim": "Bo", **ends}]]
        assert peer.events("youAreDead") == (death if peer is bo else [])
        assert peer.events("playerDies") == ([] if peer is bo else death)


def test_the_room_describes_standings_and_shields_only_when_they_change(driver):
    *_, sam = duel(driver)
    (room,) = last(sam, "serverDescribesRoom")
    assert (room["phase"], room["spectators"]) == ("race", 1)
    assert [
        (r["name"], r["alive"], r["shielded"], r["kills"], r["deaths"]) for r in room["runners"]
    ] == [("Ada", True, False, 1, 0), ("Bo", False, False, 0, 1), ("Cy", True, True, 0, 0)]
    assert len(sam.events("serverDescribesRoom")) == 4


def test_the_dead_spectators_and_strangers_cannot_move_or_win(driver):
    _, bo, _, sam = duel(driver)
    for peer in (bo, sam, RecordingPeer()):
        with pytest.raises(Refused) as moving:
            driver.move(peer, 5, 5)
        with pytest.raises(Refused) as claiming:
            driver.room.handle(ClaimWin(), peer)
        assert (moving.value.code, claiming.value.code) == ("notRunning", "notAtExit")


def test_everyone_hears_of_the_end_and_of_the_new_round_and_so_does_a_latecomer(driver):
    ada, *others = duel(driver)
    driver.walk_out(ada)
    driver.room.handle(ClaimWin(), ada)
    driver.wait(2000)
    late = driver.join("Late")
    driver.wait(9000)

    ((play, won, summary),) = ada.events("roundFinished")
    assert (won, summary["winner"], summary["nextRoundInMs"]) == (True, "Ada", 11_000)
    assert list(play[0]) == ["time", *POSE]
    assert play[-1]["x"] < 2.5
    for peer in others:
        assert peer.events("roundFinished") == [[play, False, summary]]
    assert late.events("roundFinished") == [[play, False, {**summary, "nextRoundInMs": 9000}]]
    for peer in (ada, *others, late):
        ((maze, user),) = peer.events("serverStartsNewRound")
        assert maze == driver.room.match.race.maze.rows != HOOK.rows
        assert (user["type"] == "spectator") is (peer is others[-1])
