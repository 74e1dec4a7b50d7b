import csv
import io
from datetime import timedelta

import chess.pgn
import pytest
from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from chess_app.ratings import ratings_of
from chess_app.tests.rows import account, mate
from chess_app.tests.tournaments.club import Club
from chess_app.tests.tournaments.organising import INDEX, Organised
from chess_app.tests.tournaments.test_in_the_hall import game_of, run_out_of_time
from chess_app.tournaments import models
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.reports import exports
from chess_app.tournaments.running.results import collect_results
from gamehall.events.changes.lifetime import prune_events
from gamehall.events.models import Event
from gamehall.events.views import planning
from gamehall.identity.models import Player
from gamehall.personal_data.deletion import delete_player

pytestmark = pytest.mark.django_db


def test_only_those_who_are_ticked_are_paired_and_a_correction_recounts_every_round():
    club = Club("Ada Bo Cy Di Eve")
    first = club.evening("Ada Bo Cy Di")
    assert list(first) == ["Bo-Ada", "Di-Cy"]
    assert club.ladder == [("Bo", 11), ("Di", 7), ("Ada", 6), ("Cy", 4), ("Eve", 0)]
    assert list(club.evening("Ada Bo Eve")) == ["Eve-Bo", "Ada-"]
    assert club.ladder == [("Bo", 12), ("Di", 12), ("Eve", 11), ("Ada", 8.33), ("Cy", 5.33)]
    club.set_result(first["Bo-Ada"], "0-1")
    assert club.ladder == [("Ada", 16.67), ("Di", 12), ("Eve", 9), ("Cy", 5.33), ("Bo", 5)]
    assert club.state["headline"] == "Round 2 is complete."


def test_a_score_is_the_sum_of_what_its_rounds_are_said_to_earn():
    club = Club("Ada Bo Cy Di Eve")
    club.evening("Ada Bo Cy", "1/2-1/2")
    club.evening("Ada Cy Di")
    club.start()
    for name, points in club.ladder:
        score = club.score(name)
        earned = sum(each["share"] * each["value"] for each in score["rounds"])
        assert score["own"] + earned == score["total"] == round(6 * points)
    rounds = [(each["outcome"], each["opponent"]) for each in club.score("Bo")["rounds"]]
    assert rounds == [("=", "Ada"), ("Z", None)]
    assert club.score("Eve")["rounds"] == []
    assert club.client.get(f"{club.url}scores/{10**30}.json").status_code == 404


@pytest.mark.parametrize(
    "present", ["", "{Ada}", "{Ada},{Ada}", "{Ada},999999", "a,b", "1,,2", "9" * 5000]
)
def test_a_round_needs_two_members_who_are_ticked(present):
    club = Club("Ada Bo")
    answer = club.order("pair", round=1, version="", present=present.format(**club.ids))
    assert (answer.status_code, club.state["draft"]) == (400, None)


def test_a_draft_outlasts_a_new_member_but_not_one_of_its_players_leaving():
    club = Club("Ada Bo Cy")
    club.pair()
    club.do("add", names="Di 2000")
    assert not club.state["isDraftOutdated"]
    club.do("withdraw", entrant=club.ids["Bo"])
    assert club.order("start", version=club.state["draft"]["version"]).status_code == 400
    club.pair("Ada Cy Di")
    assert list(club.start()) == ["Ada-Di", "Cy-"]


def test_the_organiser_may_make_a_rematch():
    club = Club("Ada Bo Cy Di")
    club.evening(None)
    club.pair()
    ids = club.ids
    club.do("swap", version=club.state["draft"]["version"], entrant=ids["Di"], other=ids["Ada"])
    assert "Ada-Bo" in club.start()


def test_latecomers_get_the_bye_or_play_whoever_has_it():
    club = Club("Ada Bo Cy Di Eve")
    club.pair("Ada Bo")
    club.start()
    for name in ("Cy", "Cy", "Di", "Di", "Eve"):
        assert club.late(name).status_code == 204
    assert list(club.boards()) == ["Bo-Ada", "Di-Cy", "Eve-"]
    for name in ("Eve", "Eve", "Di"):
        club.late(name, wanted=False)
    boards = club.boards()
    assert list(boards) == ["Bo-Ada", "Di-Cy"]
    for board in boards.values():
        club.set_result(board, "1-0")
    assert club.late("Eve").status_code == 400


def test_a_latecomer_is_not_paired_with_one_who_has_left():
    club = Club("Ada Bo Cy Di")
    club.pair("Ada Bo Cy")
    club.start()
    club.do("withdraw", entrant=club.ids["Cy"])
    club.late("Di")
    assert list(club.boards()) == ["Bo-Ada", "Di-"]


def test_a_swiss_has_no_latecomers_board_and_a_ladder_no_half_point_bye(quick_pairing):
    swiss, club = Organised("Ada Bo"), Club("Ada Bo")
    swiss.start()
    swiss.do("add", names="Cy")
    assert swiss.order("late", round=1, entrant=swiss.ids["Cy"], wanted=True).status_code == 400
    assert swiss.client.get(f"{swiss.url}scores/{swiss.ids['Cy']}.json").status_code == 404
    assert club.order("bye", round=1, entrant=club.ids["Bo"], wanted=True).status_code == 400


def test_a_member_who_is_deleted_changes_no_score():
    club = Club("Ada Bo")
    club.join("Cy")
    club.evening("Bo Cy")
    club.evening("Ada Cy")
    before = [points for _, points in club.ladder]
    delete_player(Player.objects.get(name="Cy"))
    assert [points for _, points in club.ladder] == before
    assert club.score("Bo")["rounds"][0]["opponent"] == "Deleted player"


def test_a_rated_ladder_on_real_boards_rates_a_latecomers_game_and_its_correction():
    club, members = Club("Ada Bo", rated="on"), [account("Cy"), account("Di")]
    for member in members:
        client = Client()
        client.force_login(member.user)
        club.join(member.name, client)
    club.pair("Ada Bo Cy")
    club.start()
    club.late("Di")
    for result, winner, loser in (("1-0", *members[::-1]), ("0-1", *members)):
        club.set_result(club.boards()["Di-Cy"], result)
        ratings = ratings_of([winner.pk, loser.pk])
        assert ratings[winner.pk].shown > ratings[loser.pk].shown
        assert ratings[winner.pk].games == 1


def test_in_the_hall_a_latecomer_gets_a_game_and_a_no_show_stays_a_member():
    club = Club(venue="hall", automatic="on")
    for name in ("Ada", "Bo", "Cy", "Di"):
        client = Client()
        client.force_login(account(name).user)
        club.join(name, client)
    club.pair("Ada Bo Cy")
    club.start()
    club.late("Di")
    mate(game_of("Di"))
    run_out_of_time(game_of("Bo"))
    collect_results()
    assert club.cells == {"Di": "3w1", "Cy": "4b0", "Ada": "2b-", "Bo": "1w-"}
    assert {each["status"] for each in club.state["standings"]} == {"playing"}
    assert not club.state["isNextRoundDue"]


def test_a_ladder_goes_past_a_swisss_rounds_in_as_many_queries_and_can_be_reopened(monkeypatch):
    monkeypatch.setattr(models, "MAX_KEIZER_ROUNDS", 17)
    club, counts = Club("Ada Bo Cy"), set()
    for _ in range(16):
        club.evening(None)
        with CaptureQueriesContext(connection) as queries:
            club.client.get(club.url)
        counts.add(len(queries))
    assert len(counts) == 1
    ladder = club.ladder
    club.start()
    club.do("end")
    assert club.ladder == ladder
    assert Tournament.objects.get().entrants.get(place=1).points == ladder[0][1]
    club.do("extend", round=17)
    club.evening(None)
    assert club.state["over"] and club.order("extend", round=18).status_code == 400


def test_a_ladder_is_found_again_after_the_holidays_and_its_guest_stays_known(monkeypatch):
    monkeypatch.setattr(planning, "MOST_LISTED", 1)
    club = Club("Ada Bo")
    club.evening(None)
    long_ago = timezone.now() - timedelta(days=200)
    Event.objects.update(created=long_ago, updated=long_ago)
    Organised(client=club.client, title="Blitz")
    Player.objects.update(last_seen=long_ago)
    prune_events()
    assert settings.SESSION_COOKIE_NAME in club.pair().cookies
    assert club.url in club.client.get(INDEX).text


def test_the_files_hold_the_ladder(monkeypatch):
    club = Club("Ada Bo Cy Di")
    club.evening("Ada Bo Cy")
    club.evening("Ada Bo", "1/2-1/2")
    sheet = club.client.get(f"{club.url}results.csv").getvalue().decode("utf-8-sig")
    head, *rows = csv.reader(io.StringIO(sheet))
    assert head[4:] == ["Score", "Value", "Games", "Won", "Drawn", "Lost", "Round 1", "Round 2"]
    assert rows[0] == ["1", "2", "Bo", "", "8.5", "4", "2", "1", "1", "0", "1w1", "1b="]
    assert [row[2] for row in rows] == [name for name, _ in club.ladder]
    assert club.client.get(f"{club.url}results.xlsx").status_code == 200

    trf = club.download("trf").splitlines()
    assert "092 Individual: Keizer-System" in trf and not any(line[:2] == "XX" for line in trf)
    players = [(line[14:17], line[80:84], line[85:89]) for line in trf if line[:3] == "001"]
    assert players[:2] == [("Ada", " 0.5", "   2"), ("Bo ", " 1.5", "   1")]
    pgn = io.StringIO(club.download("pgn"))
    games = [
        (tags["Round"], tags["Result"]) for tags in iter(lambda: chess.pgn.read_headers(pgn), None)
    ]
    assert games == [("1.1", "1-0"), ("2.1", "1/2-1/2")]
    monkeypatch.setattr(exports, "MOST_ROUNDS", 1)
    assert "no room for so many rounds" in club.client.get(f"{club.url[:-1]}.trf").text
