import asyncio
import time

import pytest
from django.contrib.auth.models import User
from django.test import Client

from gamehall.identity.tickets import Ticket, read_ticket, sign_ticket
from gamehall.models import Player, Result, Standing
from gamehall.refusal import Refused

PASSWORD = "plum-rocket-41"


def sign_up(client, username):
    fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    assert client.post("/accounts/signup/", fields).status_code == 302


def logged_in(username, password=PASSWORD):
    device = Client()
    return device, device.post("/accounts/login/", {"username": username, "password": password})


def test_a_name_typed_once_is_offered_on_every_page(client, guest):
    assert '<meta name="hall-name" content="Anna">' in client.get("/leaderboards/").text


@pytest.mark.parametrize("name", ["", "   ", "x" * 21, "a\x00b", "a\nb"])
def test_a_bad_name_is_refused_with_the_reason(client, db, name):
    answer = client.post("/hall/name", {"name": name})
    assert (answer.status_code, answer.text[:6]) == (400, "A name")
    assert not Player.objects.exists()


def test_a_ticket_names_the_player_and_keeps_the_start_of_a_long_name(client, guest):
    assert read_ticket(client.post("/hall/ticket").json()["ticket"]) == Ticket(guest.pk, "Anna")
    longer = client.post("/hall/ticket", {"name": "Anna\n" + "a" * 40}).json()
    assert read_ticket(longer["ticket"]) == Ticket(guest.pk, "Anna " + "a" * 15)


def test_a_ticket_cannot_be_altered_and_expires(monkeypatch):
    ticket = sign_ticket(Ticket(1, "Anna"))
    for forged in ("x" + ticket, "", "밥:밥:밥"):
        with pytest.raises(Refused):
            read_ticket(forged)
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(Refused, match="expired"):
        read_ticket(ticket)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("on_the_loop", [False, True])
def test_a_ticket_is_refused_once_its_player_is_banned(on_the_loop):
    async def in_a_consumer():
        return read_ticket(ticket)

    def read():
        return asyncio.run(in_a_consumer()) if on_the_loop else read_ticket(ticket)

    ticket = sign_ticket(Ticket.of(Player.objects.create(name="Anna")))
    assert read().name == "Anna"
    Player.objects.update(banned=True)
    with pytest.raises(Refused, match="banned"):
        read()


def test_a_banned_player_gets_no_ticket(client, guest):
    Player.objects.update(banned=True)
    assert client.post("/hall/ticket").status_code == 403


def test_a_guest_who_sets_a_password_finds_their_history_on_another_device(client, guest, score):
    score(guest, 7)
    sign_up(client, "anna1")
    device, _ = logged_in("anna1")
    profile = device.get("/profile/")
    assert profile.context["player"] == guest
    assert "A fine run" in profile.text
    device.post("/accounts/logout/")
    assert device.get("/profile/").context["player"] is None


def test_a_username_that_is_taken_during_the_sign_up_is_named(client, guest, monkeypatch):
    monkeypatch.setattr(User, "set_password", lambda *_: User.objects.create(username="twin"))
    fields = {"username": "twin", "password1": PASSWORD, "password2": PASSWORD}
    assert "has just been taken" in client.post("/accounts/signup/", fields).text


def test_a_new_password_takes_the_player_from_other_devices(client, guest):
    sign_up(client, "anna2")
    device, _ = logged_in("anna2")
    fields = {"old_password": PASSWORD, "new_password1": "fig-71-x", "new_password2": "fig-71-x"}
    device.post("/accounts/password/", fields)
    assert device.get("/profile/").context["player"] == guest
    assert client.get("/profile/").context["player"] is None


def test_guessing_is_throttled_for_one_name_and_not_for_the_class(client, guest):
    sign_up(client, "anna3")
    assert [logged_in("victim", "no")[1].status_code for _ in range(11)] == [200] * 10 + [429]
    at_the_admin = Client().post("/admin/login/", {"username": "victim", "password": "no"})
    assert at_the_admin.status_code == 429
    assert logged_in("anna3")[1].status_code == 302


def test_the_download_holds_only_your_own_results(client, guest, score):
    score(guest, 7)
    score(Player.objects.create(name="Bo"), 8)
    data = client.get("/profile/data.json").json()
    assert (data["name"], [result["score"] for result in data["results"]]) == ("Anna", [7])
    assert Client().get("/profile/data.json").status_code == 404


def test_deleting_your_data_leaves_nothing(client, guest, score):
    score(guest, 7)
    sign_up(client, "anna4")
    client.post("/profile/delete/")
    assert [model.objects.count() for model in (Player, Result, Standing, User)] == [0, 0, 0, 0]
