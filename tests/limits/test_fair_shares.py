"""One caller's loop uses up that caller's share, and nobody else's."""

import time
from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.test import Client

from gamehall.identity import throttling
from gamehall.identity.tickets import read_ticket
from gamehall.limits import Caller, Quota, RateLimit, has_seat
from gamehall.refusal import Refused

HERE = "192.0.2.1"
BOT, ANNA = Caller(HERE), Caller(HERE, player_id=1)


def newcomer(number):
    return Caller(HERE, player_id=100 + number, is_newcomer=True)


async def granted(limit, callers):
    count = 0
    for caller in callers:
        try:
            await limit.spend(caller)
        except Refused:
            continue
        count += 1
    return count


@pytest.mark.parametrize("looper", [BOT, Caller(HERE, 2), newcomer(0), Caller(HERE, 1, key_id=5)])
async def test_a_loop_gets_the_whole_rate_and_leaves_the_others_theirs(looper):
    limit = RateLimit(uuid4().hex, per_minute=5)
    assert await granted(limit, [looper] * 50) == 5
    assert await granted(limit, [ANNA, newcomer(1), Caller("192.0.2.2")]) == 3


async def test_a_loop_that_makes_guests_gains_little():
    limit = RateLimit(uuid4().hex, per_minute=5)
    assert await granted(limit, map(newcomer, range(50))) == 15
    assert await granted(limit, [ANNA, BOT]) == 2


async def test_a_minute_does_not_grow_when_the_clock_is_set_back(monkeypatch):
    limit, an_hour_ago = RateLimit(uuid4().hex, per_minute=5), time.time() - 3600
    assert await granted(limit, [ANNA] * 6) == 5
    monkeypatch.setattr(time, "time", lambda: an_hour_ago)
    assert await granted(limit, [ANNA] * 50) == 6


async def test_a_refusal_says_when_to_come_back():
    limit = RateLimit(uuid4().hex, per_minute=1)
    await limit.spend(ANNA)
    with pytest.raises(Refused) as refusal:
        await limit.spend(ANNA)
    assert 1 <= refusal.value.retry_after_s <= 60


def test_the_reserves_are_kept_for_those_who_hold_little_and_were_there_before():
    quota = Quota(capacity=100, per_owner=3)

    def full_at(caller, own):
        return next(n for n in range(200) if not quota.has_room(caller, own=own, total=n))

    assert full_at(BOT, own=50) == 100
    assert full_at(BOT, own=0) == full_at(newcomer(0), own=0) == 110
    assert full_at(ANNA, own=2) == 120
    with pytest.raises(Refused, match="as many as one player may"):
        quota.has_room(ANNA, own=2, total=2, wanted=2)


def test_a_loop_that_fills_the_seats_leaves_some_to_those_who_have_a_player():
    def full_at(caller):
        return next(n for n in range(200) if not has_seat(caller, taken=n, capacity=60))

    assert [full_at(caller) for caller in (BOT, newcomer(0), ANNA)] == [60, 66, 72]


def test_only_guests_who_come_in_a_crowd_are_newcomers(db):
    def arrive():
        answer = Client(REMOTE_ADDR="192.0.2.31").post("/hall/ticket", {"name": "Bo"})
        return read_ticket(answer.json()["ticket"]).is_newcomer

    assert [arrive() for _ in range(32)] == [False] * 30 + [True] * 2


@pytest.mark.parametrize("loop", ["one name", "made-up names", "the teacher's name"])
def test_a_loop_of_wrong_passwords_locks_no_teacher_out(db, loop, monkeypatch):
    monkeypatch.setattr(throttling, "PASSWORDS", RateLimit("logins", per_minute=20))
    address = uuid4().hex
    User.objects.create_user("teacher", password="plum-rocket-41")
    teacher = Client(REMOTE_ADDR=address)
    teacher.post("/hall/name", {"name": "Ms Lee"})
    for number in range(25):
        name = {"one name": "bo", "made-up names": f"bo{number}"}.get(loop, "teacher")
        fields = {"username": name, "password": "wrong"}
        answer = Client(REMOTE_ADDR=address).post("/accounts/login/", fields)
    assert answer.status_code == 429
    if loop != "the teacher's name":
        teacher = Client(REMOTE_ADDR=address)
    fields = {"username": "teacher", "password": "plum-rocket-41"}
    assert teacher.post("/accounts/login/", fields).status_code == 302
