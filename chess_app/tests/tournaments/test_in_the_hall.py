import json
from datetime import timedelta

import chess
import pytest
from asgiref.sync import async_to_sync
from django.db import connection, transaction
from django.db.models import F
from django.test import Client, TestCase
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from chess_app.games.store import LoadedGame
from chess_app.live.game_state import game_state
from chess_app.models import Game, RatingChange
from chess_app.night.stage import ChessStage
from chess_app.reviews.exports import page_tags, pgn_of
from chess_app.rules.match import MAX_LAG_MS
from chess_app.tests.rows import account, mate, play
from chess_app.tests.tournaments.organising import Organised
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.reports.boards import boards_feed
from chess_app.tournaments.running.director import begin_next_round
from chess_app.tournaments.running.results import collect_results
from chess_app.tournaments.running.rounds import start_round
from gamehall.events.changes import end_event, join, set_status
from gamehall.events.live.feeds import call_feed
from gamehall.identity.models import Player
from gamehall.night.models import Night
from gamehall.night.runs import find_run
from gamehall.personal_data.deletion import delete_player
from gamehall.results.models import Result
from tests.events import kinds

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("quick_pairing")]


def in_the_hall(names, **fields):
    club = Organised(venue="hall", **fields)
    for name in names.split():
        client = Client()
        client.force_login(account(name).user)
        club.join(name, client)
    return club


def game_of(name):
    return Game.objects.of(Player.objects.get(name=name).pk).last()


def run_out_of_time(game):
    Game.objects.filter(pk=game.pk).update(flag_at_ms=-1 - MAX_LAG_MS)
    LoadedGame(Game.objects.get(pk=game.pk)).store_timeout()


def test_a_round_starts_its_games_and_takes_their_results():
    club = in_the_hall("Ada Bo Cy", rated="on")
    club.join("Guest")
    assert list(club.start()) == ["Ada-Cy", "Guest-Bo"]
    assert (game_of("Ada").rated, game_of("Guest").rated) == (True, False)
    assert game_of("Ada").time_control == "300+3"
    mate(game_of("Ada"))
    collect_results()
    assert club.cells == {"Ada": "3w1", "Cy": "1b0", "Bo": "4b", "Guest": "2w"}
    assert "Qxf7#" in club.download("pgn")
    _, tiles = json.loads(boards_feed.read(Tournament.objects.get().pk)[2:])
    assert [tile["caption"] for tile in tiles] == ["1-0", "Board 2"]


def test_a_tournaments_game_begins_however_many_games_its_players_have_running(monkeypatch):
    monkeypatch.setattr("chess_app.games.starting.MAX_RUNNING_FOR_A_PLAYER", 0)
    in_the_hall("Ada Bo").start()
    assert Game.objects.running().count() == 1


def test_namesakes_have_the_tournaments_names_on_the_big_screen_and_at_their_board():
    club = Organised(venue="hall")
    club.join("Anna"), club.join("Anna")
    club.start()
    assert "Anna – Anna 2" in boards_feed.read(Tournament.objects.get().pk)
    game = Game.objects.get()
    assert "Anna against Anna 2" in Client().get(game.live_url).text
    play(game, "e2e4 e7e5")
    with TestCase.captureOnCommitCallbacks(execute=True):
        club.do("end")
    state = game_state(game.pk)
    assert state["verdict"] == "The tournament is over, and this game does not count."
    assert state["seats"]["b"]["name"] == "Anna 2"
    assert '[Black "Anna 2"]' in pgn_of(game, page_tags(game))


def test_a_corrected_result_counts_in_the_tournament_and_not_in_the_ratings():
    club = in_the_hall("Ada Bo", rated="on")
    board = club.start()["Ada-Bo"]
    mate(game_of("Ada"))
    collect_results()
    ratings = list(RatingChange.objects.values_list())
    club.set_result(board, "1/2-1/2")
    collect_results()
    assert club.cells == {"Ada": "2w=", "Bo": "1b="}
    assert list(RatingChange.objects.values_list()) == ratings != []
    assert '[Termination "adjudication"]' in club.download("pgn")


def test_a_result_from_the_organiser_stops_the_game_unrated():
    club = in_the_hall("Ada Bo", rated="on")
    board = club.start()["Ada-Bo"]
    play(game_of("Ada"), "e2e4 e7e5")
    club.set_result(board, "0-1")
    collect_results()
    assert (game_of("Ada").reason, club.cells["Bo"]) == ("stopped", "1b1")
    assert not RatingChange.objects.exists()
    assert game_state(game_of("Ada").pk)["verdict"] == "The organiser has decided that Bo wins."


@pytest.mark.parametrize(
    ("moves", "black_came", "result", "still_in"),
    [("e2e4", False, "+/-", ["Ada"]), ("", True, "-/+", ["Bo"]), ("", False, "-/-", [])],
)
def test_a_no_show_forfeits_and_is_withdrawn(moves, black_came, result, still_in):
    club = in_the_hall("Ada Bo")
    club.start()
    if moves:
        play(game_of("Ada"), moves)
    Game.objects.update(black_seen_ms=F("black_seen_ms") + int(black_came))
    run_out_of_time(game_of("Ada"))
    first_word = game_state(game_of("Ada").pk)["verdict"]
    collect_results()
    state = club.state
    assert state["round"]["boards"][0]["result"] == result
    assert [e["name"] for e in state["standings"] if e["status"] == "playing"] == still_in
    verdict = game_state(game_of("Ada").pk)["verdict"]
    assert first_word.endswith("by forfeit.") and verdict.startswith(first_word)
    assert [name for name in ("Ada", "Bo") if f"{name} is withdrawn" not in verdict] == still_in
    assert [won.name for won in Result.objects.filter(summary__startswith="Won")] == still_in


def test_removal_and_deletion_decide_a_running_game():
    club = in_the_hall("Ada Bo Cy Di")
    club.start()
    club.do("remove", entrant=club.ids["Ada"])
    delete_player(Player.objects.get(name="Di"))
    collect_results()
    assert not Game.objects.running().exists()
    assert {e["name"] for e in club.state["standings"] if e["points"] == 1} == {"Bo", "Cy"}


def test_rounds_begin_by_themselves_until_nothing_is_legal():
    club = in_the_hall("Ada Bo Cy", automatic="on", swiss_rounds=5)
    club.start()
    for _ in range(3):
        mate(Game.objects.running().get())
        collect_results()
        assert club.state["isNextRoundDue"]
        for _node in range(2):
            begin_next_round(Tournament.objects.get())
    state = club.state
    assert (state["round"]["number"], state["isNextRoundDue"], state["over"]) == (
        3,
        False,
        False,
    )


@pytest.mark.django_db(transaction=True)
def test_deleting_it_stops_its_games_and_leaves_them_to_their_players():
    club = in_the_hall("Ada Bo")
    club.start()
    club.do("end")
    club.do("delete")
    assert game_of("Ada").reason == "stopped"
    assert club.client.get(club.url).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_a_night_plays_a_swiss_with_its_own_lineup():
    ada, bo, cy, late = (Player.objects.create(name=name) for name in ("Ada", "Bo", "Cy", "Late"))
    settings = {"level": 2, "minutes": 3, "rounds": 3}
    night = Night.objects.create(title="Night", owner=ada)
    for player in (ada, bo, cy):
        join(night, player)
    night.stages.create(
        key="KEY",
        game="chess_app",
        settings=settings,
        status="running",
        lineup=[ada.pk, bo.pk, cy.pk],
        ends_at=timezone.now() + timedelta(hours=1),
    )
    run, stage = find_run("KEY"), ChessStage().variant(settings)
    progress = async_to_sync(stage.progress)
    assert progress(run).marks == {}
    begin_next_round(Tournament.objects.get())
    assert async_to_sync(stage.entrance)(run, ada.pk) == f"{game_of('Ada').live_url}?night=KEY"
    assert game_of("Ada").color_of(ada.pk) == chess.WHITE
    assert str(progress(run).marks[ada.pk].label) == "unfinished"

    join(night, late)
    set_status(night, bo.entries.first().pk, "removed")
    run = find_run("KEY")
    labels = {player: str(mark.label) for player, mark in progress(run).marks.items()}
    assert labels == {ada.pk: "1 out of 1", cy.pk: "1 out of 1"}
    begin_next_round(Tournament.objects.get())
    assert set(Game.objects.running().get().player_ids) == {ada.pk, cy.pk}
    assert str(progress(run).marks[late.pk].label) == "1 out of 2"
    async_to_sync(stage.close)(run)
    assert progress(run).finished
    assert not Game.objects.running().exists()


@pytest.mark.django_db(transaction=True)
def test_a_player_has_one_status_and_one_call_in_a_night_and_its_tournament():
    night = kinds.Night(stages="chess_app", **{"chess_app-rounds": 3})
    ada, bo = night.join("Ada"), night.join("Bo")
    key = night.begin()
    async_to_sync(ChessStage().variant({"rounds": 3}).progress)(find_run(key))
    begin_next_round(part := Tournament.objects.get())
    assert night.state["parts"] == [{"name": "Chess tournament", "url": part.get_absolute_url()}]
    assert call_feed.read(ada.player.pk).count('"url"') == 1

    def statuses(client):
        return set(client.player.entries.values_list("status", flat=True))

    night.ask(ada, "withdraw")
    assert (statuses(ada), game_of("Ada").reason) == ({"withdrawn"}, "")
    ada.post(f"{part.get_absolute_url()}take-part", {"action": "return"})
    assert statuses(ada) == {"playing"}
    play(game_of("Ada"), "e2e4")
    run_out_of_time(game_of("Ada"))
    collect_results()
    assert (statuses(ada), statuses(bo)) == ({"playing"}, {"withdrawn"})


@pytest.mark.django_db(transaction=True)
def test_a_rounds_games_begin_in_one_statement_and_are_stopped_outside_the_events_lock():
    def queries_to_start(names):
        club = in_the_hall(names)
        club.pair()
        tournament, version = Tournament.objects.latest("pk"), club.state["draft"]["version"]
        with CaptureQueriesContext(connection) as queries:
            start_round(tournament, version)
        return sum("chess_app_game" in query["sql"] for query in queries)

    assert queries_to_start("Ada Bo") == queries_to_start("Cy Di Ed Fay Gus Hal") > 0
    with transaction.atomic():
        end_event(Tournament.objects.latest("pk"))
        assert Game.objects.running().count() == 4
    assert [*Game.objects.running()] == [game_of("Ada")]
