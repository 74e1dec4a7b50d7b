"""One person is one player, also where several people use one browser."""

import pytest
from django.conf import settings
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.test import Client

from gamehall.identity.tickets import read_ticket
from gamehall.models import Night, Player, Result, Standing
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.renaming import rename_player

PASSWORD = "plum-rocket-41"


def account(username, name=None, **fields):
    user = User.objects.create_user(username, password=PASSWORD, **fields)
    return Player.objects.create(name=name, user=user) if name else user


def log_in(client, username):
    return client.post("/accounts/login/", {"username": username, "password": PASSWORD})


def playing_as(client):
    return Player.objects.get(
        pk=read_ticket(client.post("/hall/ticket").json()["ticket"]).player_id
    )


def test_the_next_person_gets_a_player_of_their_own(client, guest, score):
    score(guest, 7)
    assert "nobody can" in client.get("/profile/not-you/").text
    client.post("/profile/not-you/", {"seen_player": guest.pk})
    client.post("/hall/name", {"name": "Otto", "seen_player": ""})
    assert (playing_as(client).name, Result.objects.get().shown_name) == ("Otto", "Anna")


@pytest.mark.parametrize(
    "path", ["/hall/name", "/hall/ticket", "/profile/delete/", "/profile/not-you/"]
)
@pytest.mark.parametrize("seen", ["", "999"])
def test_a_form_from_someone_elses_tab_does_nothing(client, guest, path, seen):
    assert client.post(path, {"name": "Otto", "seen_player": seen}).status_code == 400
    assert (playing_as(client), playing_as(client).name) == (guest, "Anna")


def test_a_detour_to_rename_leads_back_but_never_to_another_site(client, guest):
    page = client.get("/profile/name/", headers={"Referer": "http://testserver/maze/?room=A"})
    assert page.context["next"] == "http://testserver/maze/?room=A"
    assert client.post("/hall/name", {"name": "Bo", "next": "/maze/"}).url == "/maze/"
    assert client.post("/hall/name", {"name": "Bo", "next": "//elsewhere.test/"}).url == "/"


def test_a_bad_name_is_explained_beside_its_field(client, guest):
    page = client.post("/hall/name", {"name": "Anna ✓"}, headers={"Accept": "text/html"})
    assert (page.status_code, 'value="Anna ✓"' in page.text) == (400, True)
    assert "a tick marks an account" in page.text


def test_an_account_that_never_played_takes_the_name_and_keeps_its_results(client, guest):
    user = account("teacher")
    assert log_in(client, "teacher").url == "/profile/"
    assert (playing_as(client), playing_as(client).user) == (guest, user)


def test_an_account_plays_as_itself_while_the_question_is_open(client, guest, score):
    score(guest, 7)
    user = account("teacher")
    log_in(client, "teacher")
    assert (playing_as(client).user, playing_as(client).name) == (user, "teacher")
    assert "played here as a guest" in client.get("/").text


@pytest.mark.parametrize("has_played", [True, False])
def test_a_guest_who_logs_in_may_take_the_history_along(client, guest, score, has_played):
    score(guest, 7)
    night = Night.objects.create(title="Club", owner=guest)
    night.entrants.create(player=guest, name="Anna")
    account("anna", "Anna B" if has_played else None)
    if has_played:
        own = Player.objects.get(name="Anna B")
        score(own, 5)
        night.entrants.create(player=own, name="Anna B")
    question = log_in(client, "anna").url
    assert "A fine run" in client.get(question).text
    for _ in range(2):
        client.post(question, {"guest": guest.pk, "take": "", "next": "/"})
    player = Player.objects.get()
    assert (player.user.username, Night.objects.get().owner, player.entries.count()) == (
        "anna",
        player,
        1,
    )
    assert Standing.objects.get(period="all").merit == 7
    assert player.result_set.count() == 1 + has_played


def test_a_guest_who_is_left_behind_is_back_after_the_logout(client, guest, score):
    score(guest, 7)
    otto = account("otto", "Otto")
    client.post(log_in(client, "otto").url, {"guest": guest.pk, "leave": ""})
    assert (playing_as(client), "as a guest" in client.get("/").text) == (otto, False)
    client.post("/accounts/logout/")
    assert (playing_as(client), Result.objects.get().player) == (guest, guest)


def test_a_sign_up_whose_answer_was_lost_can_be_sent_again(client, guest):
    again = Client()
    again.cookies[settings.SESSION_COOKIE_NAME] = client.session.session_key
    fields = {"username": "anna", "password1": PASSWORD, "password2": PASSWORD}
    for browser in (client, again):
        assert browser.post("/accounts/signup/", fields).url == "/profile/"
        assert playing_as(browser) == guest


def test_a_moderators_name_stays_whatever_the_player_sends(client, guest):
    rename_player(guest, "Polite", by_moderator=True)
    assert client.post("/hall/name", {"name": "Rude"}).status_code == 403
    ticket = read_ticket(client.post("/hall/ticket", {"name": "Rude"}).json()["ticket"])
    assert (ticket.name, ticket.name_is_locked, Player.objects.get().name) == (
        "Polite",
        True,
        "Polite",
    )


@pytest.mark.parametrize("way_out", ["/accounts/logout/", "/profile/not-you/", "/profile/delete/"])
@pytest.mark.parametrize("has_account", [True, False])
def test_a_ban_holds_the_browser_until_it_is_lifted(client, db, way_out, has_account):
    if has_account:
        account("anna", "Anna")
        log_in(client, "anna")
    client.post("/hall/name", {"name": "Anna"})
    set_banned(Player.objects.get(), True)
    client.post(way_out)
    client.post("/accounts/logout/")
    assert client.post("/hall/ticket", {"name": "New"}).status_code == 403
    set_banned(Player.objects.get(banned=True), False)
    assert client.post("/hall/ticket", {"name": "New"}).status_code == 200


def test_a_classmate_can_log_in_to_a_banned_browser(client, guest):
    set_banned(guest, True)
    otto = account("otto", "Otto")
    log_in(client, "otto")
    assert playing_as(client) == otto


def test_a_result_that_arrives_after_the_deletion_is_dropped(client, guest, score):
    client.post("/profile/delete/")
    assert (score(guest, 7).pk, Result.objects.count()) == (None, 0)


def test_staff_are_told_that_their_account_stays(client, db):
    account("staff", "Sam", is_staff=True)
    log_in(client, "staff")
    assert "staff account stays" in client.get("/profile/delete/").text
    assert "staff account stays" in client.post("/profile/delete/", follow=True).text
    assert (Player.objects.count(), User.objects.count()) == (0, 1)


def test_a_former_moderators_log_outlasts_their_account(client, db):
    player = account("sam", "Sam")
    LogEntry.objects.create(user=player.user, object_repr="Bo", action_flag=CHANGE)
    log_in(client, "sam")
    client.post("/profile/delete/")
    assert LogEntry.objects.get().user.username.startswith("former moderator")
    assert log_in(Client(), "sam").status_code == 200


def test_the_logout_address_is_a_page_and_a_new_password_is_confirmed(client, db):
    account("anna", "Anna")
    log_in(client, "anna")
    assert "Logged in as" in client.get("/accounts/logout/").text
    fields = {"old_password": PASSWORD, "new_password1": "fig-71-x", "new_password2": "fig-71-x"}
    assert "has been changed" in client.post("/accounts/password/", fields, follow=True).text
