"""What a tournament adds to the rules that tests/events holds for every kind."""

import pytest
from django.test import Client

from chess_app.tests.rows import account
from chess_app.tests.tournaments.organising import Organised, setup_in
from gamehall.classes.models import Teacher
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.personal_data.renaming import rename_player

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
    before = club.state
    for client in (bo, stranger):
        assert club.order("result", client, board=board, result="0-1").status_code == 403
    assert club.ask(bo, "result", board=board, result="0-1").status_code == 400
    assert club.ask(stranger, "bye", entrant=ada, round=2, wanted=True).status_code == 403
    assert club.state == before
    club.ask(bo, "withdraw", entrant=ada)
    assert [each["status"] for each in club.state["standings"]] == ["playing", "withdrawn"]


def test_a_class_has_its_tournament_to_itself():
    teacher, pupil, outsider = account("Teacher"), account("Ada"), logged_in(account("Eve"))
    Teacher.objects.create(user=teacher.user)
    classroom = teacher.user.taught_classes.create(name="7b")
    classroom.pupils.create(player=pupil, given_name="Ada")
    query = f"?class={classroom.pk}"
    club = Organised(client=logged_in(teacher), query=query)
    club.do("addClass")
    club.do("addClass")
    assert list(club.ids) == ["Ada"]
    for path in ("/boards/", "/rounds/1.json", ".trf", ".pgn", ".csv"):
        assert outsider.get(club.url[:-1] + path).status_code == 403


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
    assert export_player(di)["events"][0]["results"][4] == ("Round 1", "2w1")
    delete_player(di)
    assert club.cells["Deleted player"] == "2w1"
    assert club.cells["Bo"] == "4b0"
    assert not any("Deleted" in board for board in club.start())


def test_a_withdrawal_keeps_a_half_point_bye_and_the_way_back():
    club = Organised("Ada Bo Cy Ed")
    di = club.join("Di")
    club.ask(di, "bye", round=1, wanted=True)
    club.play_round()
    club.do("lock")
    club.ask(di, "withdraw")
    club.play_round()
    [own] = (each for each in club.state["standings"] if each["name"] == "Di")
    assert (own["status"], own["points"], own["cells"]) == ("withdrawn", 0.5, ["-H", "-Z"])
    assert club.ask(di, "return").status_code == 204
    assert any("Di" in board for board in club.start())


def test_only_the_organiser_gets_a_draft():
    club = Organised("Ada Bo")
    club.pair()
    assert club.state["draft"] and not setup_in(Client().get(club.url).text)["state"]["draft"]


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_after_the_end_pairing_numbers_stand_too(system):
    club = Organised(system=system)
    for name in ("Anna", "Bo", "Cy"):
        club.join(name)
    club.play_round()
    club.join("Late")
    club.do("end")
    before = club.download("trf")
    set_banned(Player.objects.get(name="Late"), True)
    delete_player(Player.objects.get(name="Anna"))
    assert club.download("trf") == before.replace("Late" + " " * 10, "Removed player").replace(
        "Anna" + " " * 10, "Deleted player"
    )


def test_a_typed_name_can_be_corrected_in_every_file():
    club = Organised("Jhon Bo")
    club.play_round()
    club.do("rename", entrant=club.ids["Jhon"], name="Johnathan Smith-Montgomery")
    assert all("Johnathan Smith-Montgomery" in club.download(ext) for ext in ("trf", "pgn", "csv"))
