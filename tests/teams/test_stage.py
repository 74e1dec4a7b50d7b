"""A team stage, with the test in the place of its rooms."""

from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from gamehall.identity.tickets import Ticket
from gamehall.live import Room
from gamehall.models import Night, Player, TeamGame
from gamehall.night.course import start_stage
from gamehall.night.runs import find_run
from gamehall.night.teams import StageGame, TeamStage, find_side
from gamehall.refusal import Refused
from gamehall.teams import COUNTDOWN_MS, Phase
from maze.apps import MazeConfig
from testkit.rooms import KeepingHost

pytestmark = pytest.mark.django_db(transaction=True)


class TagRoom(Room):
    kind = "tag"


class TagStage(TeamStage):
    title = rule = "Tag"
    room = TagRoom

    def game_s(self, settings):
        return 60

    def describe(self, settings):
        return ""

    def play_url(self, run, name):
        return name

    def watch_url(self, run, name):
        return f"/watch/{name}"


STAGE = TagStage()


@pytest.fixture(autouse=True)
def _offered(monkeypatch):
    monkeypatch.setattr(MazeConfig, "stages", lambda _: {"tag": STAGE})


def running(players):
    night = Night.objects.create(title="Friday")
    for number in range(players):
        night.entrants.create(player=Player.objects.create(name=f"P{number}"), name=f"P{number}")
    stage = night.stages.create(game="maze", mode="tag", settings={"house_level": 2})
    start_stage(night, stage.key)
    return find_run(stage.key)


class Game:
    def __init__(self, run, number=1):
        self.run, self.name, self.host = run, f"{run.key}-{number}", KeepingHost()
        self.game = async_to_sync(StageGame.open)(TagRoom, self.name, self.host)
        self.teams = self.game.new_teams()

    def seat(self, players):
        for player in players:
            if async_to_sync(STAGE.entrance)(self.run, player) == self.name:
                side = async_to_sync(find_side)(self.name, Ticket(player, "", self.run.key))
                self.teams.join(str(player), "", player, side)
        return self

    def play(self, scores, ms=0, *, to_the_end=False):
        for elapsed_ms in (0, COUNTDOWN_MS, ms):
            self.teams.advance(elapsed_ms)
        if to_the_end:
            self.teams.finish(scores)
        self.game.report(self.teams, scores)
        self.host.flush()


def standing(marks):
    return sorted({(mark.merit, mark.label.english) for mark in marks.values()})


def test_every_winner_has_the_same_mark_whatever_the_margin():
    run = running(20)
    first, second = (Game(run, number).seat(run.players) for number in (1, 2))
    assert first.teams.expected == len([*first.teams.people()]) == 10
    first.play([9, 0], to_the_end=True)
    second.play([1, 2])
    progress = async_to_sync(STAGE.progress)(run)
    assert (len(progress.marks), progress.finished) == (20, False)
    assert standing(progress.marks) == [
        ((-1,), "Moon lost 0 : 9"),
        ((-1,), "Sun trails 1 : 2"),
        ((1,), "Moon leads 2 : 1"),
        ((1,), "Sun won 9 : 0"),
    ]
    assert ((1,), "Moon won 2 : 1") in standing(async_to_sync(STAGE.result)(run))

    second.play([2, 2], to_the_end=True)
    TeamGame.objects.update(ended=timezone.now() - timedelta(seconds=10))
    assert async_to_sync(STAGE.progress)(run).finished


def test_a_restart_keeps_the_score_the_time_and_who_took_part():
    run = running(3)
    before = Game(run).seat(run.players[:2])
    before.teams.expected, before.teams.starts_in_ms = 2, 0
    before.play([1, 0], ms=20_000)
    after = Game(run)
    assert (after.game.scores, after.teams.played_ms) == ((1, 0), 20_000)
    after.play([1, 1], to_the_end=True)
    assert async_to_sync(STAGE.result)(run).keys() == set(run.players[:2])
    again = Game(run).teams
    assert (again.phase, again.last_scores) == (Phase.RESULT, (1, 1))


def test_only_those_who_were_dealt_into_a_game_play_in_it():
    run = running(17)
    second_games_player = run.lineup[2]
    for ticket in (None, Ticket(second_games_player, "", run.key), Ticket(run.lineup[0], "")):
        with pytest.raises(Refused, match="dealt into"):
            async_to_sync(find_side)(f"{run.key}-1", ticket)


def test_no_other_room_opens_for_a_stage():
    run = running(2)
    for room, number in [(TagRoom, "2"), (TagRoom, "01"), (TagRoom, ""), (Room, "1")]:
        with pytest.raises(Refused, match="not running"):
            async_to_sync(StageGame.open)(room, f"{run.key}-{number}", KeepingHost())


def test_the_big_screen_shows_several_games_side_by_side(client):
    assert STAGE.screen(running(16)).startswith("/watch/")
    assert client.get(STAGE.screen(running(33))).text.count('<iframe src="/watch/') == 3
    assert client.get("/night/stages/NONE/games").status_code == 404
