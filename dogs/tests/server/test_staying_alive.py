"""What a real server process keeps over a stop, a kill and a change of maps."""

import json
import signal
import sqlite3
from contextlib import closing

import pytest

from dogs.tests.client import LOOT_CONFIG, STOPPED_CLOCK, Api, config_flags, error_of
from dogs.tests.towns import a_map, across
from testkit.waiting import wait_until


@pytest.fixture
def start(start_hall, tmp_path):
    def start(*flags, **options):
        return Api(start_hall(*config_flags(tmp_path, LOOT_CONFIG), *flags, **options))

    return start


def test_after_sigterm_every_token_works_and_the_state_is_identical(start, server_name):
    api = start(*STOPPED_CLOCK, "--save-state-period", 10**6, server=server_name)
    owners = [api.join("Scorer"), api.join("Turner", "bend"), api.join("Idler", room="ours")]
    scorer, turner, idler = owners
    scorer.fetch_a_bone()
    scorer.move("L")
    turner.move("R")
    api.tick(2300)
    turner.move("D", assist=True)
    before = [(owner.get("game/state").text, owner.names()) for owner in owners]
    with scorer.socket() as socket:
        assert api.hall.stop() == 0
        assert socket.expect("serverCloses")[0]["code"] == "restarting"
    assert not any(o.token in str(api.hall.sql("SELECT * FROM dogs_snapshot")) for o in owners)
    api.hall.start()

    assert [(owner.get("game/state").text, owner.names()) for owner in owners] == before
    assert api.join().id != scorer.id
    api.tick(30_000 - 6300 - 1)
    assert (turner.dog()["pos"], idler.is_known()) == ([10, 10.4], True)
    api.tick(1)
    assert not idler.is_known()


def test_after_sigkill_the_state_is_that_of_the_last_tick_that_passed_the_period(start):
    api = start(*STOPPED_CLOCK, "--save-state-period", 1000)
    owner = api.join()
    owner.move("R")
    api.tick(1000)
    saved = owner.state()
    api.tick(999)
    api.hall.restart(signal.SIGKILL)
    assert owner.state() == saved


def test_a_dog_that_retired_after_the_last_snapshot_keeps_its_one_record(start):
    api = start(*STOPPED_CLOCK, "--save-state-period", 20_000)
    early = api.join("Early")
    api.tick(10_000)
    late = api.join("Late")
    api.tick(10_000)
    api.tick(10_000)
    assert not early.is_known()
    api.hall.restart(signal.SIGKILL)
    assert (early.is_known(), late.names()) == (False, ["Late"])
    api.tick(20_000)
    assert [record["name"] for record in api.records()] == ["Early", "Late"]


def test_the_live_clock_moves_dogs_saves_them_and_cannot_be_ticked(start, server_name):
    api = start("--save-state-period", 100, "--no-randomize-spawn-points", server=server_name)
    for method in ("POST", "GET"):
        assert error_of(api.http.request(method, "/api/v1/game/tick")) == (400, "badRequest")
    owner = api.join()
    owner.move("L")
    wait_until(lambda: '"pos":[-0.4,0.0]' in str(api.hall.sql("SELECT content FROM dogs_snapshot")))
    api.hall.restart(signal.SIGKILL)
    assert owner.dog()["pos"] == [-0.4, 0]


def test_dogs_of_a_changed_map_are_put_back_and_those_of_a_lost_one_retire(start, tmp_path):
    api = start(*STOPPED_CLOCK)
    lost, moved = api.join("Lost"), api.join("Moved", "bend")
    lost.fetch_a_bone()
    config_flags(tmp_path, {"maps": [a_map(across(7, 3, 9), map_id="bend", lootTypes=[])]})
    api.hall.restart()
    assert (moved.dog()["pos"], moved.state()["lostObjects"]) == ([3, 7], {})
    assert not lost.is_known()
    assert api.records() == [{"name": "Lost", "score": 10, "playTime": 4}]


def test_a_damaged_snapshot_is_kept_aside_and_reported_and_the_rest_go_on(start):
    api = start(*STOPPED_CLOCK)
    cut, newer, whole = api.join(), api.join(room="newer"), api.join(map_id="bend")
    api.hall.stop()
    update = "UPDATE dogs_snapshot SET content = ? WHERE room = ?"
    api.hall.sql(update, '{"version": 1, "do', "dogs:map1")
    api.hall.sql(update, json.dumps({"version": 2}), "dogs-private:NEWER/map1")
    api.hall.start()
    assert [owner.is_known() for owner in (cut, newer, whole)] == [False, False, True]
    assert "'dogs:map1' is damaged" in api.hall.log
    assert "2 damaged dogs snapshot" in api.hall.admin_client().get("/admin/").text

    api.join()
    api.tick(5000)
    rows = api.hall.sql("SELECT content FROM dogs_snapshot WHERE room = 'dogs:map1' ORDER BY id")
    assert (len(rows), rows[0]) == (2, ('{"version": 1, "do',))


def test_dogs_run_and_retire_while_the_database_is_locked_and_records_follow(start):
    api = start("--no-randomize-spawn-points")
    runner, quitter = api.join("Runner"), api.join("Quitter")
    with closing(sqlite3.connect(api.hall.data_dir / "gamehall.sqlite3", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        with quitter.socket() as socket:
            socket.emit("retire")
            assert socket.expect("retired")[0]["name"] == "Quitter"
        runner.move("R")
        wait_until(lambda: runner.dog()["pos"][0] > 4)
        assert api.records() == []
    assert [record["name"] for record in wait_until(api.records)] == ["Quitter"]
