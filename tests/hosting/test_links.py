"""The set-up, an invitation, a reset and a recovery: each for one person, once."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client

from gamehall.classes.membership import is_teacher
from gamehall.classes.models import Classroom, Teacher
from gamehall.hosting.links import path_of, recovery_link, set_up_link
from gamehall.hosting.urls import urlpatterns
from gamehall.hosting.views.links import WRONG_LINKS
from gamehall.identity.keys import create_key
from gamehall.identity.members_only import is_members_only
from gamehall.identity.one_time_codes import LIFE, Purpose, issue_code
from gamehall.identity.players import player_of_account
from gamehall.models import HallSettings, Key, OneTimeCode

pytestmark = pytest.mark.django_db

OLD, NEW = "three tame badgers", "four wild otters"
TEACHERS = "/hall/manage/teachers"


def answers(username, purpose="class", password=NEW):
    """For any of the four forms."""
    passwords = {f"{kind}password{n}": password for kind in ("", "new_") for n in (1, 2)}
    return {"username": username, "account": username, "purpose": purpose, **passwords}


def logged_in(user):
    client = Client()
    client.force_login(user)
    return client


def can_log_in(username, password):
    fields = {"username": username, "password": password}
    return Client().post("/accounts/login/", fields).status_code == 302


def links_on(client):
    return re.findall(r'data-path="(.+?)"', client.get("/hall/manage/").text)


@pytest.fixture
def owner():
    return User.objects.create_superuser("owner", password=OLD)


@pytest.fixture
def teacher():
    return Teacher.objects.create(user=User.objects.create_user("roth", password=OLD)).user


@pytest.fixture(params=["setup", "invitation", "reset", "recovery"])
def link(request):
    """Its path, and the username that its form takes."""
    match request.param:
        case "setup":
            return set_up_link(), "weber"
        case "invitation":
            return path_of(issue_code(Purpose.INVITATION, label="Ms Kim")), "kim"
        case "reset":
            return path_of(issue_code(Purpose.RESET, request.getfixturevalue("teacher"))), "roth"
    request.getfixturevalue("owner")
    return recovery_link(), "owner"


def test_a_link_works_once_and_a_look_or_a_slip_does_not_use_it_up(link, client):
    path, username = link
    assert Client().get(path).status_code == 200
    assert "too short" in client.post(path, answers(username, password="xq")).text
    assert client.post(path, answers(username)).status_code == 302
    assert client.get("/classes/").status_code == 200
    assert can_log_in(username, NEW)
    accounts = list(User.objects.values())
    for second in (client, Client()):
        assert second.get(path).status_code == 404
        assert second.post(path, answers("other")).status_code == 404
    assert list(User.objects.values()) == accounts


def test_nothing_but_its_own_code_opens_a_links_page(link, client):
    path, username = link
    page, code = path.split("?code=")
    others = [issue_code(each).code for each in {*Purpose} - {OneTimeCode.objects.get().purpose}]
    for wrong in ["", code[:-1], code.swapcase(), "%00", "x" * 5000, *others]:
        assert client.get(f"{page}?code={wrong}").status_code == 404
        assert client.post(f"{page}?code={wrong}", answers(username)).status_code == 404
    assert client.get(page).status_code == 404
    assert not can_log_in(username, NEW)


@pytest.mark.parametrize("direction", [-1, 1], ids=["in time", "with the clock set back"])
def test_a_link_runs_out(link, client, direction):
    life = LIFE[OneTimeCode.objects.get().purpose] + timedelta(seconds=5)
    OneTimeCode.objects.update(expires=F("expires") + direction * life)
    assert client.post(link[0], answers(link[1])).status_code == 404


def test_guessing_is_limited_and_keeps_nobody_from_the_right_link(link):
    page = link[0].partition("?")[0]
    codes = [
        Client().get(f"{page}?code={n}").status_code for n in range(WRONG_LINKS._per_minute + 1)
    ]
    assert (set(codes[:-1]), codes[-1]) == ({404}, 429)
    assert Client().get(link[0]).status_code == 200


@pytest.mark.parametrize(
    ("purpose", "is_shut"), [("class", True), ("club", True), ("party", False)]
)
def test_the_set_up_shuts_the_hall_for_a_class_or_a_club(client, purpose, is_shut):
    assert Client().get("/").status_code == 200
    client.post(set_up_link(), answers("weber", purpose))
    assert is_members_only() == is_shut
    assert User.objects.get().is_superuser and client.get("/admin/").status_code == 200
    assert ("class list" in client.get("/hall/manage/devices/").text) == is_shut
    assert set_up_link() == ""


def test_a_party_does_not_open_a_hall_that_has_a_class(client):
    Classroom.objects.create(name="7b")
    client.post(set_up_link(), answers("weber", "party"))
    assert is_members_only()


def test_the_set_up_is_in_its_readers_language_which_becomes_the_halls(client):
    german = {"headers": {"Accept-Language": "de"}}
    assert "Wofür ist die Halle?" in client.get(set_up_link(), **german).text
    client.post(set_up_link(), answers("weber"), **german)
    assert HallSettings.objects.get().language == "de"


def test_a_superuser_from_a_command_ends_the_set_up(client):
    path = set_up_link()
    User.objects.create_superuser("owner")
    assert client.post(path, answers("weber")).status_code == 404


def test_the_set_up_says_what_a_username_may_hold_and_afterwards_that_it_is_done(client):
    path = set_up_link()
    assert "and no spaces" in client.post(path, answers("Frau Weber")).text
    client.post(path, answers("weber"))
    assert "The hall is set up" in client.get(path).text


def test_the_set_up_cannot_take_over_an_account(client, teacher):
    assert "already exists" in client.post(set_up_link(), answers("roth")).text
    assert not User.objects.filter(is_superuser=True).exists()


def test_an_invitation_makes_a_teacher_and_nothing_more(owner, client):
    manager = logged_in(owner)
    for _ in range(2):
        manager.post(TEACHERS, {"action": "invite", "name": "<b>Ms Kim</b>"})
    [path] = links_on(manager)
    assert "&lt;b&gt;Ms Kim" in client.get(path).text
    client.post(path, answers("kim") | {"is_superuser": "on", "is_staff": "on"})
    kim = User.objects.get(username="kim")
    assert (is_teacher(kim), kim.is_superuser, kim.is_staff) == (True, False, False)
    assert links_on(manager) == []


def test_a_withdrawn_link_does_not_work(owner, client):
    manager = logged_in(owner)
    manager.post(TEACHERS, {"action": "invite", "name": "Ms Kim"})
    [path] = links_on(manager)
    manager.post(TEACHERS, {"action": "withdraw", "id": OneTimeCode.objects.get().pk})
    assert client.get(path).status_code == 404


def test_a_reset_is_for_its_own_account_and_puts_out_whoever_knew_the_old_password(
    owner, teacher, client
):
    manager, thief = logged_in(owner), logged_in(teacher)
    create_key(player_of_account(teacher), "stolen")
    manager.post(TEACHERS, {"action": "reset", "id": teacher.pk})
    [path] = links_on(manager)
    assert client.post(path, answers("owner")).status_code == 200
    assert client.post(path, answers("roth")).status_code == 302
    assert (can_log_in("owner", OLD), can_log_in("roth", OLD)) == (True, False)
    assert thief.get("/classes/").status_code == 302
    assert not Key.objects.exists()


def test_a_recovery_names_the_superusers_and_takes_no_other_account(owner, teacher, client):
    path = recovery_link()
    assert re.findall(r'<option value="(.*?)"', client.get(path).text) == ["owner"]
    assert client.post(path, answers("roth")).status_code == 200
    assert can_log_in("roth", OLD)


def test_only_a_superuser_reaches_any_route_that_manages_the_hall(teacher):
    routes = {f"/{each.pattern}".replace("<str:name>", "x") for each in urlpatterns}
    routes = {route for route in routes if "manage" in route} - {"/hall/manage/restoring"}
    staff = User.objects.create_user("moderator", is_staff=True)
    assert len(routes) == 10
    for client, refusal in ((Client(), 302), (logged_in(teacher), 403), (logged_in(staff), 403)):
        for route in routes:
            statuses = {client.get(route).status_code, client.post(route).status_code}
            assert statuses - {405} == {refusal}, route
    assert logged_in(teacher).get("/hall/join/").status_code == 200
    assert logged_in(staff).get("/hall/join/").status_code == 403
