"""What results on real boards do to profiles, the class's table and ratings."""

import random
from datetime import datetime, timedelta
from importlib import import_module
from types import SimpleNamespace

import chess
import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.utils import timezone

from chess_app import ratings
from chess_app.models import Game, Rating, RatingChange, RealGame
from chess_app.models.rating import RatingStep
from chess_app.rules.ratings.careers import FIRST_DEVIATION
from chess_app.rules.ratings.glicko import Strength
from chess_app.tests.rows import account, game_between, play, resign
from chess_app.tests.tournaments.organising import Organised
from chess_app.tournaments.models import Pairing, Tournament
from chess_app.tournaments.rules.crosstable import Result as Entered
from chess_app.tournaments.running.results import set_result
from gamehall.classes.membership import roster_of
from gamehall.classes.models import Teacher
from gamehall.classes.overview import read_overview
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.personal_data.merging import give_to_account
from gamehall.personal_data.renaming import rename_player
from gamehall.results.models import Result

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("quick_pairing")]

WON, LOST = "Won a rated game (on a real board)", "Lost a rated game (on a real board)"


def logged_in(player):
    client = Client()
    client.force_login(player.user)
    return client


def cup_of(*players, **fields):
    cup = Organised(**{"rated": "on", "system": "round_robin"} | fields)
    for player in players:
        cup.join(player.name, logged_in(player))
    return cup


@pytest.fixture
def ada():
    return account("Ada")


@pytest.fixture
def bo():
    return account("Bo")


@pytest.fixture
def cup(ada, bo):
    """Ada has White against Bo. Their result does not end it."""
    cup = cup_of(ada, bo, system="swiss")
    board = cup.start()["Ada-Bo"]
    cup.enter = lambda result: cup.set_result(board, result)
    return cup


def summaries():
    return {each.shown_name: each.shown_summary for each in Result.objects.all()}


def shown():
    return {each.player.name: str(each) for each in Rating.objects.all()}


def history_of(player):
    return logged_in(player).get("/chess/history/").text


def test_a_result_counts_once_like_a_game_in_the_hall(cup, ada):
    cup.enter("1-0")
    cup.enter("1-0")
    assert (summaries(), Result.objects.count()) == ({"Ada": WON, "Bo": LOST}, 2)
    assert shown() == {"Ada": "1662?", "Bo": "1338?"}
    assert WON in logged_in(ada).get("/profile/").text
    page = history_of(ada)
    assert all(part in page for part in ("Won as White against <bdi>Bo", "+162", cup.url))
    assert "will be here" not in page
    assert "from 1500 to 1662" in Client().get(f"/chess/ratings/{ada.pk}/").text


def test_a_correction_keeps_the_time_and_a_moderators_hiding(cup):
    cup.enter("1-0")
    Result.objects.filter(name="Bo").update(hidden=True)
    before = set(Result.objects.values_list("name", "created", "hidden"))
    cup.enter("0-1")
    assert (summaries(), shown()) == ({"Ada": LOST, "Bo": WON}, {"Ada": "1338?", "Bo": "1662?"})
    assert set(Result.objects.values_list("name", "created", "hidden")) == before


@pytest.mark.parametrize("no_game", ["", "+/-", "-/+", "-/-"])
def test_a_forfeit_or_a_cleared_result_leaves_nothing(cup, ada, no_game):
    cup.enter("1/2-1/2")
    cup.enter(no_game)
    assert (summaries(), shown(), RatingChange.objects.count()) == ({}, {}, 0)
    assert "will be here" in history_of(ada)
    cup.enter("1-0")
    assert shown() == {"Ada": "1662?", "Bo": "1338?"}


@pytest.mark.parametrize("seen", ["", "1/2-1/2"])
def test_a_tab_that_shows_an_old_result_does_not_overwrite_the_new_one(cup, seen):
    cup.enter("1-0")
    board = cup.boards()["Ada-Bo"]
    assert cup.order("result", board=board, result="1-0", seen=seen).status_code == 204
    refused = cup.order("result", board=board, result="0-1", seen=seen)
    assert "Ada – Bo has got another result" in refused.text
    assert (cup.result_of(board), summaries()) == ("1-0", {"Ada": WON, "Bo": LOST})


def test_an_account_that_has_left_comes_back_only_by_its_own_wish(cup, ada):
    def status():
        return ada.entries.get().status

    entrant = cup.ids["Ada"]
    cup.ask(logged_in(ada), "withdraw")
    cup.enter("1-0")
    assert summaries() == {"Ada": WON, "Bo": LOST}
    assert (cup.order("return", entrant=entrant).status_code, status()) == (403, "withdrawn")
    cup.do("remove", entrant=entrant)
    cup.do("return", entrant=entrant)
    assert status() == "withdrawn"
    cup.ask(logged_in(ada), "return")
    assert status() == "playing"


def test_a_round_robins_forfeit_after_leaving_cannot_be_made_a_rated_game(ada, bo):
    cup = cup_of(ada, bo, account("Cy"), account("Di"))
    cup.play_round("+/-")
    cup.ask(logged_in(ada), "withdraw")
    cup.set_result(cup.start()["Ada-Bo"], "0-1")
    assert (summaries(), shown()) == ({"Bo": "Won a casual game (on a real board)"}, {})


def test_clearing_the_forfeit_of_two_who_have_left_does_not_make_it_their_game(ada, bo):
    cup = cup_of(ada, bo, account("Cy"), account("Di"))
    cup.play_round("+/-")
    for player in (ada, bo):
        cup.ask(logged_in(player), "withdraw")
    board = cup.start()["Ada-Bo"]
    for result in ("", "0-1"):
        cup.set_result(board, result)
    assert (summaries(), shown()) == ({}, {})


def test_a_bye_is_no_game_and_an_unrated_tournament_rates_nobody(ada, bo):
    cup_of(ada, bo, account("Cy"), system="swiss", rated="").play_round()
    assert summaries() == {
        "Ada": "Won a casual game (on a real board)",
        "Bo": "Lost a casual game (on a real board)",
    }
    assert shown() == {}


def test_typing_an_accounts_name_reaches_nobody(ada, bo):
    cup = Organised("Bo", rated="on")
    cup.join("Ada", logged_in(ada))
    assert cup.order("addPupils", pupils=bo.pk).status_code == 400
    cup.play_round("0-1")
    assert (summaries(), shown()) == ({"Ada": "Won a casual game (on a real board)"}, {})
    assert "against <bdi>Bo" in history_of(ada)


def test_a_teacher_ticks_only_pupils_whose_games_then_show_in_the_class(ada, bo):
    teacher, cy, outsider = account("Teacher"), account("Cy"), account("Eve")
    Teacher.objects.create(user=teacher.user)
    classroom = teacher.user.taught_classes.create(name="7b")
    pupils = [classroom.pupils.create(player=p, card_digest=p.name) for p in (ada, bo, cy)]
    classroom.pupils.filter(player=cy).update(given_name="Cyrus", family_name="Lee")
    ratings.give_first_ratings({ada.pk: 900, bo.pk: 1200})
    cup = Organised(client=logged_in(teacher), query=f"?class={classroom.pk}", rated="on")
    for ticked in (f"{ada.pk},{outsider.pk}", "", "Ada"):
        assert cup.order("addPupils", pupils=ticked).status_code == 404
    assert cup.order("addPupils", logged_in(cy), pupils=cy.pk).status_code == 403
    added = [cup.order("addPupils", pupils=f"{ada.pk},{bo.pk}").json()["added"] for _ in range(2)]
    seeds = [(each["name"], each["rating"]) for each in cup.state["standings"]]
    assert (added, seeds) == ([2, 0], [("Bo", 1200), ("Ada", 900)])
    for typed in ("Opa\ncy", "Opa\nCyrus Lee"):
        assert "is in the class" in cup.order("add", names=typed).text
    cup.ask(logged_in(ada), "withdraw")
    cup.do("return", entrant=ada.entries.get().pk)
    cup.play_round("0-1")
    table = read_overview(roster_of(classroom, pupils), pupils)
    rows = [dict(zip(table.titles, row.cells, strict=True)) for row in table.rows]
    assert [row["Chess: played"] for row in rows] == [1, 1, ""]
    assert [row["Chess rating"] for row in rows] == ["989?", "1111?", ""]
    page = cup.client.get(f"/classes/{classroom.pk}/").text
    assert ("Chess rating" in page, "989?" in page, "Dogs: played" in page) == (True, True, False)


def test_a_game_in_the_hall_keeps_the_result_that_was_played(ada, bo):
    cup = cup_of(ada, bo, venue="hall", system="swiss")
    board = cup.start()["Ada-Bo"]
    resign(play(Game.objects.get(), "e2e4 e7e5"), chess.BLACK)
    cup.set_result(board, "0-1")
    assert summaries() == {"Ada": "Won a rated game", "Bo": "Lost a rated game"}
    assert shown() == {"Ada": "1662?", "Bo": "1338?"}


def test_the_games_outlast_their_tournament(cup, ada):
    cup.enter("1-0")
    cup.do("end")
    cup.do("delete")
    assert (summaries(), shown()) == ({"Ada": WON, "Bo": LOST}, {"Ada": "1662?", "Bo": "1338?"})
    page = history_of(ada)
    assert "against <bdi>Bo" in page and cup.url not in page


def test_a_typed_opponent_goes_by_their_side_once_the_tournament_is_deleted(ada):
    cup = cup_of(ada, system="swiss")
    cup.do("add", names="Opa")
    cup.play_round()
    cup.do("end")
    cup.do("delete")
    assert "as White against <bdi>Black" in history_of(ada)


def test_a_board_that_gets_a_deleted_boards_id_after_a_restore_is_another_game(cup):
    cup.enter("1-0")
    cup.do("end")
    cup.do("delete")
    later = cup_of(account("Cy"), account("Di"))
    [board] = later.start().values()
    RealGame.objects.update(pairing_id=board)
    later.set_result(board, "0-1")
    assert summaries() == {"Ada": WON, "Bo": LOST, "Cy": LOST, "Di": WON}


def test_an_opponent_who_is_renamed_banned_and_deleted(cup, ada, bo):
    cup.enter("1-0")
    rename_player(bo, "Bodo")
    assert "against <bdi>Bodo" in history_of(ada)
    assert "'opponent': 'Bodo'" in str(export_player(ada))
    set_banned(bo, True)
    assert "Bodo" not in history_of(ada) + str(export_player(ada))
    gone = bo.pk
    delete_player(bo)
    assert gone not in RatingStep.objects.get().player_ids
    cup.enter("0-1")
    assert (summaries(), shown()) == ({"Ada": LOST}, {"Ada": "1338?"})
    assert "Lost as White against <bdi>Deleted player" in history_of(ada)


def test_a_guests_game_goes_to_their_account_and_stays_casual(ada, bo):
    cup = cup_of(ada)
    cup.join("Guest")
    [board] = cup.play_round().values()
    give_to_account(Player.objects.get(name="Guest"), bo.user_id)
    cup.set_result(board, "0-1")
    assert (summaries()["Bo"], shown()) == ("Won a casual game (on a real board)", {})
    assert "Won as Black against <bdi>Ada" in history_of(bo)


def test_the_results_of_an_earlier_release_count_and_can_be_corrected(ada, bo):
    cup = cup_of(ada, bo, account("Cy"), account("Di"), rated="")
    board = cup.start()["Ada-Di"]
    Organised("Eve Fay").play_round()
    Pairing.objects.filter(white__player__isnull=False).update(result="+/-")
    with_typed = Organised("Gus")
    with_typed.join("Guest")
    Pairing.objects.filter(pk=with_typed.start()["Gus-Guest"]).update(result="1/2-1/2")
    Pairing.objects.filter(pk=board).update(result="1-0")
    migration = import_module("chess_app.migrations.0010_count_stored_real_games")
    migration.count_games(apps, SimpleNamespace(connection=connection))
    columns = ("uid", "player", "category", "summary", "summary_phrase", "created")
    migrated = set(map(str, Result.objects.values_list(*columns)))
    assert (len(migrated), RealGame.objects.count()) == (3, 2)
    cup.set_result(board, "0-1")
    assert summaries()["Di"] == "Won a casual game (on a real board)"
    cup.set_result(board, "1-0")
    assert set(map(str, Result.objects.values_list(*columns))) == migrated


def test_a_correction_goes_back_to_the_rating_that_an_earlier_release_stored(cup, ada):
    Rating.objects.create(player=ada, value=1712.25, deviation=70.5, games=31)
    before = Rating.objects.values().get()
    cup.enter("0-1")
    cup.enter("")
    assert Rating.objects.values().get() == before


# Any season, against ratings that are worked out afresh from what stands at its end

SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


def afresh(season):
    """By player id: their strength, and their rating before and after each game."""
    strengths, since, courses = {}, {}, {}
    for when, white, black, what in season:
        if black is None:
            if white not in courses:
                strengths[white], since[white] = Strength(what, FIRST_DEVIATION), when
        elif what in SCORES:
            was = {
                pk: strengths.get(pk, Strength()).after_idling((when - since.get(pk, when)).days)
                for pk in (white, black)
            }
            for pk, other, score in (white, black, SCORES[what]), (black, white, 1 - SCORES[what]):
                strengths[pk], since[pk] = was[pk].after([(was[other], score)]), when
                change = round(was[pk].rating), round(strengths[pk].rating)
                courses.setdefault(pk, []).append(change)
    return {pk: (strength, courses.get(pk, [])) for pk, strength in strengths.items()}


def stored():
    changes = RatingChange.objects.order_by("created")
    found = {}
    for each in Rating.objects.all():
        course = list(changes.filter(player=each.player_id).values_list("before", "after"))
        assert each.games == len(course) == Result.objects.filter(player=each.player_id).count()
        found[each.player_id] = Strength(each.value, each.deviation, each.volatility), course
    return found


@pytest.fixture
def pass_days(monkeypatch):
    now = [timezone.now().replace(microsecond=0)]

    class Calendar(datetime):
        @classmethod
        def now(cls, tz=None):
            return now[0]

    def advance(days):
        now[0] += timedelta(days=days)
        return now[0]

    monkeypatch.setattr(timezone, "datetime", Calendar)
    return advance


@pytest.mark.parametrize("seed", range(4))
def test_any_entries_and_corrections_give_the_ratings_of_a_fresh_replay(
    seed, pass_days, monkeypatch
):
    monkeypatch.setattr(ratings, "STEPS_AT_ONCE", 4)
    rng, players = random.Random(seed), [account(f"Player {n}") for n in range(8)]
    boards = []
    for _ in range(3):
        cup_of(*rng.sample(players, 6)).start()
    for board in Pairing.objects.order_by("pk"):
        boards.append((board.round.tournament_id, board.pk, board.white.player_id, board.black))
    season, places = [], {}
    for turn in range(60):
        when, roll = pass_days(rng.randint(1, 9)), rng.random()
        if turn == 40:
            delete_player(players.pop())
        elif roll < 0.1:
            listed = {rng.choice(players).pk: rng.randint(100, 3000)}
            ratings.give_first_ratings(listed)
            season += [[when, pk, None, rating] for pk, rating in listed.items()]
        elif roll < 0.3:
            white, black = rng.sample(players, 2)
            resign(play(game_between(white, black, rated=True), "e2e4 e7e5"), chess.BLACK)
            season.append([when, white.pk, black.pk, "1-0"])
        else:
            tournament, board, white, black = rng.choice(boards)
            result = rng.choice([*Entered, *map(Entered, SCORES)])
            if board not in places and (turn > 40 or not result):
                continue
            seen = Entered(Pairing.objects.get(pk=board).result)
            set_result(Tournament.objects.get(pk=tournament), board, result, seen=seen)
            if board not in places:
                places[board] = [when, white, black.player_id, result]
                season.append(places[board])
            places[board][3] = result
        remaining = {player.pk for player in players}
        assert stored() == {pk: each for pk, each in afresh(season).items() if pk in remaining}
