import gzip
import json

import pytest

from gamehall.identity.models import Player
from gamehall.live import Closing
from gamehall.refusal import Refused
from gamehall.results.models import Result, Standing
from maze.live import frames
from maze.live.commands import ClaimWin, FetchReplay, Leave
from maze.models import Round
from maze.tests.drawings import HOOK
from maze.tests.rooms import RoomDriver, last, secret_of
from testkit.rooms import RecordingPeer

POSE = ["x", "y", "z", "cx", "cy", "cz", "state"]


@pytest.fixture
def driver():
    return RoomDriver()


def seen_by(peer):
    return [runner["name"] for runner in last(peer, "serverSendsUpdates")[0]]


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
    peers = [driver.join("Ada", rate=rate) for rate in (40, 20, 10)]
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


@pytest.mark.django_db
def test_a_round_is_stored_once_with_results_and_its_replay_answers_meanwhile(driver):
    players = [Player.objects.create(name=name) for name in ("Ada", "Bo")]
    driver.join("Bo", player_id=players[1].pk)
    (ada,) = driver.in_the_hook("Ada", player_id=players[0].pk)
    driver.walk_out(ada)
    url = last(ada, "roundFinished")[2]["replayUrl"]
    fetch = FetchReplay(url.split("/")[-2])
    early = driver.room.handle(fetch, None)
    assert len(driver.host.aliases) == 1

    driver.host.flush()

    round_ = Round.objects.get()
    assert (round_.get_absolute_url(), round_.maze) == (url, HOOK.rows)
    assert (round_.winner, round_.winning_player, round_.runners) == ("Ada", players[0], 2)
    assert bytes(round_.replay.gzipped) == early
    assert json.loads(gzip.decompress(early))["durationMs"] == round_.duration_ms > 8000
    assert (driver.room.handle(fetch, None), driver.host.aliases) == (None, set())
    results = Result.objects.order_by("name").values_list("player", "category", "score", "link")
    assert list(results) == [(players[0].pk, "win-2", 1, url), (players[1].pk, "", 0, url)]


@pytest.mark.django_db
def test_a_win_counts_on_the_boards_but_not_a_bots():
    driver = RoomDriver(size=3)
    driver.walk_out(driver.join("Ada", player_id=Player.objects.create(name="Ada").pk))
    driver.host.flush()
    bots = RoomDriver(size=3, bots=2)
    sam = bots.join("Sam", to_play=False)
    while bots.room.match.is_racing:
        bots.wait(1000)
    bots.host.flush()

    assert Round.objects.get(won_by_bot=True).winner == last(sam, "roundFinished")[2]["winner"]
    assert [result.name for result in Result.objects.all()] == ["Ada"]
    boards = dict(Standing.objects.filter(period="all").values_list("board", "merit"))
    assert boards == {"maze-wins": 1, "maze-fastest-3": -Result.objects.get().duration_ms}


def test_ten_reloads_leave_one_runner_in_its_place(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo")
    driver.walk(ada, (15, 5))
    for reload in range(10):
        # Half the time, the new page is there before the old socket is known to be gone.
        if reload % 2:
            driver.room.leave(ada)
        old, ada = ada, driver.join("Ada", secret=secret_of(ada))
        driver.room.leave(old)
        assert old.closed_with == (None if reload % 2 else "replaced")
        driver.wait(100)
    assert (seen_by(bo), driver.place_of(ada)) == (["Ada"], (15, 5))
    assert len(driver.room.members()) == 2


@pytest.mark.parametrize(("waited_ms", "is_right"), [(0, False), (20_000, True)])
def test_a_wrong_or_late_secret_resumes_nothing(driver, waited_ms, is_right):
    ada, _ = driver.in_the_hook("Ada", "Bo")
    driver.walk(ada, (15, 5))
    driver.room.leave(ada)
    driver.wait(waited_ms)
    again = driver.join("Ada", secret=secret_of(ada) if is_right else "a guess")
    assert driver.place_of(again)[0] < 7.5


def test_a_room_sleeps_once_no_seat_is_held_and_wakes_with_a_fresh_round(driver):
    (ada,) = driver.in_the_hook("Ada")
    driver.walk(ada, (15, 5))
    driver.room.leave(ada)
    assert (driver.room.awake, driver.room.people()) == (True, 0)
    driver.wait(20_000)
    assert not driver.room.awake
    driver.join("Sam", to_play=False)
    assert (driver.room.awake, driver.room.match.race.started_at) == (True, driver.now)


def test_a_secret_from_before_the_room_slept_is_nobodys(driver):
    ada = driver.join("Ada")
    driver.room.handle(Leave(), ada)
    driver.join("Bo")
    driver.room.handle(Leave(), driver.join("Ada", secret=secret_of(ada)))
    assert [member.name for member in driver.room.members()] == ["Bo"]


def test_leaving_and_joining_again_does_not_shorten_a_death(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo")
    driver.walk(ada, (5, 5), (10, 5))
    driver.walk(bo, (5, 5), (20, 5))
    driver.wait(5000)
    driver.shoot(ada, 20, 5)
    driver.room.handle(Leave(), bo)
    driver.join("Bo", peer=bo)
    driver.wait(2975)
    assert len(bo.events("serverAcceptsPlayer")) == 1
    driver.wait(25)
    assert len(bo.events("serverAcceptsPlayer")) == 2


def test_a_player_who_rejoins_gets_one_result_for_the_round(driver, db):
    player = Player.objects.create(name="Ada")
    driver.in_the_hook("Bo")
    first = driver.join("Ada", player_id=player.pk)
    driver.walk(first, (5, 5), (10, 5))
    driver.room.handle(Leave(), first)
    driver.walk_out(driver.join("Ada", player_id=player.pk))
    driver.host.flush()
    assert [result.score for result in player.result_set.all()] == [1]


def test_leaving_or_being_removed_frees_the_seat_at_once(driver):
    ada, bo = driver.in_the_hook("Ada", "Bo")
    for peer in (ada, bo):
        driver.walk(peer, (10, 5))
    driver.room.handle(Leave(), ada)
    driver.room.remove(driver.room.members()[0].id)
    driver.room.leave(bo)
    assert (ada.closed_with, bo.closed_with) == (None, "removed")
    assert driver.room.details()["freeSeats"] == 16


@pytest.mark.parametrize("reason", [Closing.EXPIRED, Closing.SUSPENDED])
def test_a_private_room_keeps_its_code_unless_it_is_ended(driver, reason):
    driver.room.close(reason)
    assert driver.host.jobs == []
