"""Who may do what, and what becomes of a player's data."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from django.utils.formats import date_format

from chess_app.tests.rows import account
from chess_app.tests.tournaments.organising import INDEX, USUAL, Organised
from chess_app.tournaments.models import Entry, Tournament
from chess_app.tournaments.running import entries
from gamehall.classes.models import Classroom, Pupil, Teacher
from gamehall.identity.models import Player
from gamehall.limits import rates
from gamehall.operations.pruning import prune
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.personal_data.merging import give_to_account
from gamehall.personal_data.renaming import rename_player
from gamehall.refusal import Refused

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("quick_pairing")]


def logged_in(player):
    client = Client()
    client.force_login(player.user)
    return client


def after_one_round():
    club = Organised("Ada Bo Cy")
    club.join("Di")
    club.play_round()
    return club, Player.objects.get(name="Di")


def test_only_the_organiser_runs_it_and_players_speak_only_for_themselves():
    club = Organised("Ada")
    bo, stranger = club.join("Bo"), Client()
    board, ada = club.start()["Ada-Bo"], club.ids["Ada"]
    before = club.bulletin
    for client in (bo, stranger):
        assert club.order("result", client, board=board, result="0-1").status_code == 403
        assert club.order("end", client).status_code == 403
        assert client.post(f"{club.url}delete").status_code == 403
    assert club.ask(bo, "result", board=board, result="0-1").status_code == 400
    assert club.ask(stranger, "bye", entry=ada, round=2, wanted=True).status_code == 403
    assert club.bulletin == before
    club.ask(bo, "withdraw", entry=ada)
    assert [each["status"] for each in club.bulletin["standings"]] == ["playing", "withdrawn"]


def test_closed_entries_and_bots_are_refused():
    club = Organised()
    with pytest.raises(Refused, match="no bots"):
        entries.join(Tournament.objects.get(), account("Bot", is_bot=True))
    club.do("entries", wanted=False)
    assert "no more entries" in club.join("Ada").get(club.url).text
    assert club.ids == {}


def test_joining_twice_enters_once_and_twins_are_told_apart():
    club = Organised()
    club.join("Ada", club.join("Ada"))
    club.join("Ada")
    assert list(club.ids) == ["Ada", "Ada (2)"]


def test_an_organiser_holds_ten_open_tournaments():
    client = Organised().client
    for _ in range(9):
        Organised(client=client)
    rates._limiter.cache_clear()
    assert "as many as one player may" in client.post(INDEX, USUAL).text
    client.post(f"{Tournament.objects.first().get_absolute_url()}delete")
    Organised(client=client)


def test_a_class_has_its_tournament_to_itself():
    teacher, pupil, outsider = account("Teacher"), account("Ada"), logged_in(account("Eve"))
    Teacher.objects.create(user=teacher.user)
    classroom = Classroom.objects.create(name="7b", teacher=teacher.user)
    Pupil.objects.create(player=pupil, classroom=classroom, given_name="Ada")
    query = f"?class={classroom.pk}"
    assert query in logged_in(teacher).get(classroom.get_absolute_url()).text
    assert outsider.post(INDEX + query, USUAL).status_code == 404

    club = Organised(client=logged_in(teacher), query=query)
    assert club.url in logged_in(pupil).get("/").text
    club.do("addClass")
    club.do("addClass")
    assert list(club.ids) == ["Ada"]
    assert club.order("end", logged_in(pupil)).status_code == 403
    for path in ("/", "/screen/", "/wall.json", "/rounds/1.json", ".trf", ".pgn", ".csv"):
        assert outsider.get(club.url[:-1] + path).status_code == 403
    assert outsider.post(f"{club.url}join").status_code == 403
    classroom.delete()
    assert not Tournament.objects.exists()


def test_a_rename_shows_and_a_ban_hides_the_name_and_ends_the_pairings():
    club, di = after_one_round()
    rename_player(di, "Diana")
    assert "Diana" in club.download("trf")
    set_banned(di, True)
    assert all("Diana" not in club.download(kind) for kind in ("trf", "pgn", "csv"))
    assert not any("Removed player" in board for board in club.start())
    set_banned(di, False)
    assert club.cells["Diana"] == "2w1 -Z"


def test_a_deleted_player_leaves_the_others_their_results():
    club, di = after_one_round()
    assert export_player(di)["chess_tournaments"]["entered"][0]["rounds"] == ["2w1"]
    delete_player(di)
    assert club.cells["Deleted player"] == "2w1"
    assert club.cells["Bo"] == "4b0"
    assert not any("Deleted" in board for board in club.start())


def test_a_superuser_stands_in_for_a_deleted_organiser():
    club, admin = Organised("Ada Bo"), Client()
    delete_player(Player.objects.get(name="Coach"))
    assert club.order("end").status_code == 403
    admin.force_login(User.objects.create_superuser("admin"))
    assert club.order("end", admin).status_code == 204
    path = f"/admin/chess_tournaments/tournament/{Tournament.objects.get().pk}"
    assert "Club evening" in admin.get(f"{path}/change/").text
    club.do("extend", client=admin, round=1)
    club.do("pair", client=admin, round=1, version="")
    admin.post(f"{path}/delete/", {"post": "yes"})
    assert not Tournament.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_guest_takes_their_entry_to_their_account():
    club, di = after_one_round()
    give_to_account(di, account("Diana").user_id)
    assert club.cells["Diana"] == "2w1"


def test_only_a_tournament_that_never_began_is_pruned_and_its_page_says_when():
    (played, _), unplayed = after_one_round(), Organised("Ada Bo")
    unplayed.pair()
    last_day = timezone.localtime(Tournament.objects.latest("pk").updated + timedelta(days=60))
    assert f"Kept until {date_format(last_day)}" in Client().get(unplayed.url).text
    assert "Kept until" not in Client().get(played.url).text
    for days, left in [(59, 2), (61, 1), (9999, 1)]:
        Tournament.objects.update(updated=timezone.now() - timedelta(days=days))
        Player.objects.update(last_seen=timezone.now() - timedelta(days=days))
        prune()
        assert Tournament.objects.count() == left
    assert played.cells["Di"] == "2w1"


def test_a_withdrawal_keeps_a_half_point_bye_and_the_way_back():
    club = Organised("Ada Bo Cy Ed")
    di = club.join("Di")
    club.ask(di, "bye", round=1, wanted=True)
    club.play_round()
    club.do("entries", wanted=False)
    club.ask(di, "withdraw")
    club.play_round()
    [own] = (each for each in club.bulletin["standings"] if each["name"] == "Di")
    assert (own["status"], own["points"], own["cells"]) == ("withdrawn", 0.5, ["-H", "-Z"])
    assert club.ask(di, "return").status_code == 204
    assert any("Di" in board for board in club.start())


def test_who_withdraws_before_playing_can_come_back_though_entries_have_closed():
    club = Organised("Typo")
    di = club.join("Di")
    club.ask(di, "withdraw")
    club.do("withdraw", entry=club.ids["Typo"])
    club.do("entries", wanted=False)
    assert (club.ids, Entry.objects.count()) == ({}, 1)
    club.ask(di, "return")
    assert list(club.ids) == ["Di"]


def test_a_loop_that_enters_and_withdraws_leaves_a_bounded_list(monkeypatch):
    monkeypatch.setattr(entries, "MAX_PLAYERS", 2)
    club = Organised()
    for _ in range(4):
        club.ask(club.join("Loop"), "withdraw")
    assert Entry.objects.count() == 2
