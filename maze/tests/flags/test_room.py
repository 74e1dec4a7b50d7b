"""A room of flags without a server: seats, the course of a game, spectators and results."""

import pytest

from gamehall.identity.models import Player
from gamehall.live import Closing
from gamehall.refusal import Refused
from gamehall.results.models import Result, TeamReplay
from gamehall.teams import Phase
from maze.live.commands import ChooseSide, Leave, Ready
from maze.live.flags.audiences import SPECTATOR_DELAY_MS
from maze.rules.flags.contest import RESPAWN_MS
from maze.rules.flags.sight import UNEXPLORED
from maze.rules.match import HOLD_SEAT_MS
from maze.tests.flags.drivers import FlagsDriver
from maze.tests.rooms import last, secret_of, seen_by


@pytest.fixture
def driver():
    return FlagsDriver(team_size=2)


def names(peer):
    return [seat["name"] for seat in last(peer, "serverDescribesTeams")[0]["seats"]]


def refusal_of(action, *arguments, **options):
    with pytest.raises(Refused) as refusal:
        action(*arguments, **options)
    return refusal.value.code


def test_people_are_dealt_evenly_and_may_change_sides_until_the_game_starts(driver):
    ann, ben = driver.join("Ann"), driver.join("Ben")
    driver.wait(25)
    assert names(ann) == ["Ann", "Ember", "Ben", "Dusk"]
    driver.room.handle(ChooseSide(0), ben)
    driver.start(ann, ben)
    assert names(ann) == ["Ann", "Ben", "Comet", "Dusk"]
    assert (seen_by(ann), seen_by(ben)) == (["Ben"], ["Ann"])
    assert refusal_of(driver.room.handle, ChooseSide(1), ben) == "sidesFixed"


def test_a_full_room_refuses_a_player_and_keeps_no_trace_of_them():
    driver = FlagsDriver()
    driver.join("Ann"), driver.join("Ben")
    assert refusal_of(driver.join, "Cy") == "gameFull"
    assert [member.name for member in driver.room.members()] == ["Ann", "Ben"]


def test_a_house_bot_plays_for_a_lost_connection_and_keeps_the_seat_if_it_stays_lost(driver):
    ann, ben = driver.join("Ann"), driver.join("Ben")
    driver.start(ann, ben)
    seat = driver.seat_of(ann)
    home = seat.runner.cell
    driver.room.leave(ann)
    driver.wait(3000)
    back = driver.join("Ann", secret=secret_of(ann))
    assert seat.runner.cell != home
    assert last(back, "serverAcceptsPlayer")[1]["x"] == round(seat.runner.pose.x, 2)
    pose = seat.runner.pose
    driver.wait(500)
    assert seat.runner.pose is pose
    driver.room.leave(back)
    driver.wait(HOLD_SEAT_MS + 100)
    assert names(ben)[0] == "Blaze"


def test_whoever_wakes_an_abandoned_room_finds_it_fresh(driver):
    ann = driver.join("Ann")
    driver.start(ann)
    driver.room.handle(Leave(), ann)
    assert not driver.room.awake
    ben = driver.join("Ben")
    driver.wait(25)
    assert last(ben, "serverDescribesTeams")[0]["phase"] == "waiting"
    assert (ben.events("serverDescribesRoom"), driver.host.jobs) == ([], [])


def test_a_runner_that_is_hit_comes_back_unasked():
    driver = FlagsDriver(team_size=1, house_level=4)
    ann = driver.join("Ann")
    driver.start(ann)
    seat = driver.seat_of(ann)
    while seat.runner and driver.room.game:
        driver.wait(25)
    assert ann.events("youAreDead") == [[{"killer": "Comet [bot]", "victim": "Ann"}]]
    driver.wait(RESPAWN_MS)
    assert len(ann.events("serverAcceptsPlayer")) == 2


def test_spectators_see_everything_but_late(driver):
    ann, watcher = driver.join("Ann"), driver.join("Wat", to_play=False)
    driver.room.handle(Ready(), ann)
    driver.wait(SPECTATOR_DELAY_MS - 25)
    assert (watcher.events("serverStartsNewRound"), seen_by(watcher)) == ([], [])
    driver.wait(3025)
    truth = [round(seat.runner.pose.x, 2) for seat in driver.room.game.contest.seats]
    driver.wait(SPECTATOR_DELAY_MS)
    assert [runner["x"] for runner in last(watcher, "serverSendsUpdates")[0]] == truth
    assert truth != [round(seat.runner.pose.x, 2) for seat in driver.room.game.contest.seats]
    rows, _ = last(watcher, "serverStartsNewRound")
    assert UNEXPLORED not in {kind for row in rows for kind in row}


def test_in_one_game_nobody_both_plays_and_watches_or_plays_for_both_sides(driver):
    ann, ben = driver.join("Ann", player_id=1), driver.join("Ben")
    second_window = driver.join("Ann", to_play=False, player_id=1)
    watcher = driver.join("Wat", to_play=False, player_id=3)
    driver.start(ann, ben)
    assert second_window.closed_with == "hasPlayed"
    assert refusal_of(driver.join, "Ben", to_play=False, peer=ben) == "hasPlayed"
    assert refusal_of(driver.join, "Ben", to_play=False, secret=secret_of(ben)) == "hasPlayed"
    driver.room.handle(Leave(), ann)
    driver.room.handle(Leave(), watcher)
    assert refusal_of(driver.join, "Ann", to_play=False, player_id=1) == "hasPlayed"
    assert refusal_of(driver.join, "Wat", peer=watcher) == "hasWatched"
    assert refusal_of(driver.join, "Wat", player_id=3) == "hasWatched"
    assert driver.seat_of(driver.join("Ann", player_id=1, side=1)).side == 0


@pytest.mark.django_db
def test_a_beginner_who_follows_the_arrows_beats_the_first_house_and_can_play_again():
    driver, player = FlagsDriver(), Player.objects.create(name="Ann")
    ann = driver.join("Ann", player_id=player.pk)
    driver.start(ann)
    seat = driver.seat_of(ann)
    while driver.room.game:
        driver.step(ann, seat)
        driver.wait(50)
    driver.host.flush()
    view, _, replay_url = last(ann, "serverDescribesTeams")
    result = Result.objects.get()
    assert (view["phase"], view["lastScores"][0]) == ("result", 3)
    assert (result.category, result.score, result.link) == ("flags-house", 1, replay_url)
    assert TeamReplay.objects.get().uid in replay_url
    driver.start(ann)
    assert last(ann, "serverDescribesRoom")[0]["scores"] == [0, 0]
    assert driver.room.teams.phase is Phase.PLAYING


@pytest.mark.django_db
def test_a_moderators_rename_shows_and_an_expelled_player_gets_no_result(driver):
    players = [Player.objects.create(name=name) for name in ("Ann", "Rude", "Cy")]
    peers = [driver.join(player.name, player_id=player.pk) for player in players]
    driver.room.duration_ms = 1000
    driver.start(*peers)
    ann, rude, _ = driver.room.members()
    driver.room.rename(ann.id, "Anna")
    driver.room.remove(rude.id)
    driver.room.handle(Leave(), peers[2])
    driver.wait(1000)
    driver.host.flush()
    assert (peers[1].closed_with, names(peers[0])) == (
        "removed",
        ["Anna", "Ember", "Comet", "Dusk"],
    )
    assert {result.player.name for result in Result.objects.all()} == {"Ann", "Cy"}


@pytest.mark.django_db
def test_a_player_whom_a_focus_calls_away_gets_their_teams_result(driver):
    players = [Player.objects.create(name=name) for name in ("Ann", "Cy")]
    ann, cy = (driver.join(player.name, player_id=player.pk) for player in players)
    driver.room.duration_ms = 1000
    driver.start(ann, cy)
    driver.room.excuse(driver.room.members()[0].id, "Called away.")
    driver.wait(1000)
    driver.host.flush()
    assert (ann.closed_with, "Ann" in names(cy)) == ("focused", False)
    assert {result.player.name for result in Result.objects.all()} == {"Ann", "Cy"}


@pytest.mark.django_db
def test_a_game_that_is_ended_early_keeps_its_result_and_replay_but_reaches_no_board(driver):
    driver.start(driver.join("Ann", player_id=Player.objects.create(name="Ann").pk))
    driver.wait(1000)
    driver.room.game.contest.captures[0] = 1
    driver.room.close(Closing.ENDED)
    driver.host.flush()
    result = Result.objects.get()
    assert (result.category, result.score) == ("flags", 1)
    assert TeamReplay.objects.get().uid in result.link


def test_an_outage_of_the_server_takes_no_time_from_the_game(driver):
    driver.start(driver.join("Ann"))
    left_ms = driver.room.game.ends_at - driver.room.now
    driver.host.advance(60_000)
    driver.room.tick(60_000)
    assert driver.room.game.ends_at - driver.room.now == left_ms
