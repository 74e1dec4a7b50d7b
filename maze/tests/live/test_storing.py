"""What a room stores of a round."""

import gzip
import json

import pytest

from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_player
from gamehall.results.models import Result, Standing
from maze.live.commands import FetchReplay, Leave
from maze.models import Participant, Round
from maze.tests.drawings import HOOK
from maze.tests.rooms import RoomDriver, last


@pytest.fixture
def driver():
    return RoomDriver()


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
    assert bytes(round_.replay.gzipped) == early.gzipped
    assert json.loads(gzip.decompress(early.gzipped))["durationMs"] == round_.duration_ms > 8000
    assert (driver.room.handle(fetch, None), driver.host.aliases) == (None, set())
    results = Result.objects.order_by("name").values_list("player", "category", "score", "link")
    assert list(results) == [(players[0].pk, "private-win-2", 1, url), (players[1].pk, "", 0, url)]


@pytest.mark.django_db
def test_a_win_counts_on_the_boards_but_not_a_bots():
    driver = RoomDriver(venue="public")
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
    assert boards == {"maze-wins": 1, "maze-fastest-7": -Result.objects.get().duration_ms}


def test_a_player_who_rejoins_gets_one_result_for_the_round(driver, db):
    player = Player.objects.create(name="Ada")
    driver.in_the_hook("Bo")
    first = driver.join("Ada", player_id=player.pk)
    driver.walk(first, (5, 5), (10, 5))
    driver.room.handle(Leave(), first)
    driver.walk_out(driver.join("Ada", player_id=player.pk))
    driver.host.flush()
    assert [result.score for result in player.result_set.all()] == [1]
    assert Participant.objects.filter(player=player).count() == 2


@pytest.mark.parametrize("to_play", [False, True], ids=["a spectator", "an idle player"])
def test_a_round_that_nobody_ran_is_not_stored(to_play):
    driver = RoomDriver(round_limit_ms=1000)
    sam = driver.join("Sam", to_play=to_play, player_id=1)
    driver.wait(1000)
    assert last(sam, "roundFinished")[2]["replayUrl"] is None
    assert (driver.host.jobs, driver.host.aliases) == ([], set())


@pytest.mark.parametrize("moment", ["during the round", "before the write"])
def test_nothing_is_stored_of_a_player_who_is_deleted(driver, db, moment):
    ada, bo = (Player.objects.create(name=name) for name in ("Ada", "Bo"))
    peers = {player.name: driver.join(player.name, player_id=player.pk) for player in (ada, bo)}
    driver.in_the_hook()
    driver.walk(peers["Ada"], (5, 5), (10, 5))
    if moment == "during the round":
        driver.room.handle(Leave(), peers["Ada"])
    driver.walk_out(peers["Bo" if moment == "during the round" else "Ada"])
    delete_player(ada)
    driver.host.flush()

    round_ = Round.objects.get()
    assert b"Ada" not in gzip.decompress(round_.replay.gzipped)
    assert "Ada" not in (round_.winner, round_.public_winner)
    assert [result.name for result in Result.objects.all()] == ["Bo"]


def test_someone_whom_a_focus_calls_away_keeps_their_name_and_result(driver, db):
    ann = driver.join("Ann", player_id=Player.objects.create(name="Ann").pk)
    (ada,) = driver.in_the_hook("Ada")
    driver.walk(ann, (5, 5), (10, 5))
    driver.room.excuse(driver.room.members()[0].id, "Called away.")
    driver.walk_out(ada)
    driver.host.flush()
    assert ann.closed_with == "focused"
    assert Result.objects.filter(name="Ann", player__name="Ann").exists()


def test_someone_who_is_expelled_gets_no_result_and_leaves_no_name(driver, db, client):
    eve = driver.join("Eve", player_id=Player.objects.create(name="Eve", banned=True).pk)
    _, ada = driver.in_the_hook("Rude", "Ada")
    driver.walk(eve, (5, 5), (10, 5))
    for member in driver.room.members()[:2]:
        driver.room.remove(member.id)
    driver.walk_out(ada)
    driver.host.flush()

    log = client.get(last(ada, "roundFinished")[2]["replayUrl"] + "replay.json").json()["log"]
    assert [entry[3] for entry in log if entry[0] == "runner"] == ["Anonymous", "Anonymous", "Ada"]
    assert [result.name for result in Result.objects.all()] == ["Ada"]
