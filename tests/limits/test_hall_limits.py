"""The hall's rows of docs/limits.md, at each limit and past it, and `Retry-After`."""

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import User
from django.test import Client
from limits import RateLimitItemPerHour, RateLimitItemPerMinute

from gamehall.identity import throttling
from gamehall.identity.keys import create_key
from gamehall.limits import Caller
from gamehall.refusal import Refused
from gamehall.server.retry_after import with_retry_after
from gamehall.web import send_answer

ADDRESS = "127.0.0.1"


@pytest.fixture(autouse=True)
def _long_minutes(monkeypatch):
    monkeypatch.setattr(RateLimitItemPerMinute, "GRANULARITY", RateLimitItemPerHour.GRANULARITY)


@async_to_sync
async def spend(limit, times, caller, on=""):
    for _ in range(times):
        await limit.spend(caller, on)


def check_only_the_last_is_refused(answers):
    *allowed, refused = answers
    assert all(answer.status_code < 400 for answer in allowed)
    assert (refused.status_code, int(refused["Retry-After"]) > 0) == (429, True)


def log_in(client, username):
    return client.post("/accounts/login/", {"username": username, "password": "wrong"})


@pytest.mark.parametrize(("length", "status"), [(0, 400), (1, 302), (20, 302), (21, 400)])
def test_a_name_has_1_to_20_characters(db, client, length, status):
    assert client.post("/hall/name", {"name": "é" * length}).status_code == status


def test_3000_names_and_tickets(guest, client):
    spend(throttling.NAMINGS, 2999, Caller(ADDRESS, guest.pk))
    check_only_the_last_is_refused([client.post("/hall/ticket") for _ in range(2)])


def test_400_sign_ups(guest, client):
    spend(throttling.SIGN_UPS, 399, Caller(ADDRESS, guest.pk))
    tries = [client.post("/accounts/signup/", {"username": "anna"}) for _ in range(2)]
    check_only_the_last_is_refused(tries)


@pytest.mark.parametrize(
    ("username", "kind"), [("anna", "real"), ("anna", "failed"), ("nobody", "failed")]
)
def test_400_logins(db, username, kind):
    User.objects.create(username="anna")
    spend(throttling.PASSWORDS, 399, Caller(ADDRESS), on=kind)
    check_only_the_last_is_refused([log_in(Client(), username) for _ in range(2)])


def test_60_logins_in_one_browser(db, client):
    client.get("/accounts/login/")
    check_only_the_last_is_refused([log_in(client, f"name{number}") for number in range(61)])


def test_10_tries_at_one_account(db):
    check_only_the_last_is_refused([log_in(Client(), "anna") for _ in range(11)])


def test_50_tries_at_one_account_from_all_callers_of_an_address(db):
    guests = [Client() for _ in range(6)]
    for guest in guests:
        guest.post("/hall/name", {"name": "Bo"})
    check_only_the_last_is_refused([log_in(guests[number % 6], "anna") for number in range(51)])


def test_10_keys(guest, admin_user):
    guest.user = admin_user
    guest.save()
    for number in range(10):
        create_key(guest, f"key {number}")
    with pytest.raises(Refused, match="at most 10 keys"):
        create_key(guest, "one more")


@pytest.mark.parametrize(("status", "seconds"), [(429, "60"), (503, "5"), (400, None)])
async def test_a_games_own_answer_gets_retry_after(status, seconds):
    sent = []

    async def keep(message):
        sent.append(message)

    mount = with_retry_after(lambda scope, receive, send: send_answer(send, status, b"a/b", b""))
    await mount({"path": "/api/"}, None, keep)
    assert dict(sent[0]["headers"]).get(b"retry-after") == (seconds and seconds.encode())
