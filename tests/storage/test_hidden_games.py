"""A game that `GAMEHALL_GAMES` leaves out is hidden, and its rows are still the players' data."""

from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from chess_app.tests import driving as chess
from chess_app.tests.tournaments.organising import USUAL
from testkit.server import ROOT, fetch_ticket, post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

PASSWORD = "three tame badgers"
WITH_NOTES = {"GAMEHALL_GAMES": "dogs,chess_app,maze,notes", "PYTHONPATH": str(ROOT / "tests/apps")}


def guest_with_a_game(hall, name):
    client = chess.seated(hall, username=name)
    client.post("/move", content="e2e4").raise_for_status()
    post_form(client, "/chess/resign").raise_for_status()
    return client


def games_of(hall, name):
    query = "select 1 from chess_app_game join gamehall_player p on p.id = white_id where name = ?"
    return len(hall.sql(query, name))


@pytest.fixture(scope="module")
def before(start_shared_hall):
    """People who have played in a hall of four games, which then starts with dogs alone."""
    hall = start_shared_hall(env=WITH_NOTES)
    people = {name: guest_with_a_game(hall, name) for name in ("Anna", "Bo", "Cy", "Idle")}
    for name in ("Anna", "Bo", "Cy"):
        post_form(people[name], "/notes/").raise_for_status()
    assert post_form(people["Bo"], "/chess/tournaments/", USUAL | {"name": "Bo"}).is_redirect
    download = people["Anna"].get("/profile/data.json").json()
    hall.sql("update gamehall_player set last_seen = '2000-01-01' where name = 'Idle'")
    hall.env["GAMEHALL_GAMES"] = "dogs"
    return SimpleNamespace(hall=hall.restart(), people=people, download=download)


def test_nothing_shows_a_hidden_game(before):
    anna, admin = before.people["Anna"], before.hall.admin_client()
    for path in ("/chess/", "/chess/state", "/chess/tournaments/", "/maze/", "/notes/"):
        assert anna.get(path).status_code == 404
    assert admin.get("/admin/chess_app/game/").status_code == 404
    for path in ("/", "/leaderboards/", "/night/", "/workshop/", "/admin/"):
        page = admin.get(path).raise_for_status().text
        assert [title in page for title in ("Dogs", "Chess", "Maze")] == [True, False, False], path
    with pytest.raises(InvalidStatus):
        BareSocket(before.hall, "/chess/socket.io/")


def test_the_download_holds_what_it_held(before):
    assert before.people["Anna"].get("/profile/data.json").json() == before.download
    assert before.download["games"]["notes"] == 1


def test_a_player_is_renamed_and_deleted(before):
    hall, bo = before.hall, before.people["Bo"]
    bo.get("/profile/").raise_for_status()
    assert post_form(bo, "/hall/name", {"name": "Bob"}).is_redirect
    assert games_of(hall, "Bob") == 1
    assert post_form(bo, "/profile/delete/").is_redirect
    assert hall.sql("select 1 from gamehall_player where name = 'Bob'") == []


def test_a_guest_takes_their_rows_to_an_account(before):
    hall, cy, owner = before.hall, before.people["Cy"], before.hall.client()
    fetch_ticket(owner, "Cyril")
    fields = {"username": "cyril", "password1": PASSWORD, "password2": PASSWORD}
    assert post_form(owner, "/accounts/signup/", fields).is_redirect
    [(guest,)] = hall.sql("select id from gamehall_player where name = 'Cy'")
    assert post_form(
        cy, "/accounts/login/", {"username": "cyril", "password": PASSWORD}
    ).is_redirect
    assert post_form(cy, "/accounts/history/", {"guest": guest, "take": ""}).is_redirect
    assert games_of(hall, "Cyril") == 1
    assert owner.get("/profile/data.json").json()["games"]["notes"] == 1


def test_an_idle_guest_is_pruned(before):
    wait_until(lambda: not before.hall.sql("select 1 from gamehall_player where name = 'Idle'"))


def test_the_table_of_an_uninstalled_game_is_named_at_the_start(start_hall):
    hall = start_hall(env=WITH_NOTES)
    assert "belongs to no installed game" not in hall.log
    hall.env |= {"GAMEHALL_GAMES": "dogs", "PYTHONPATH": ""}
    assert "The table notes_note belongs to no installed game" in hall.restart().log
