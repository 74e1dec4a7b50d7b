"""The logins of pupils, teachers and staff end on the server."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client
from django.utils import timezone

from gamehall.classes.models import Teacher
from gamehall.models import LoginSession

PASSWORD = "plum-rocket-41"


def let_pass(**time):
    columns = ("expire_date", "login_began", "login_used")
    LoginSession.objects.update(**{name: F(name) - timedelta(**time) for name in columns})


def who(client):
    """Asking is no use of the login."""
    return client.get("/hall/person").json()["id"].split()[0]


def log_in(client, **fields):
    User.objects.create_user("someone", password=PASSWORD, **fields)
    client.post("/accounts/login/", {"username": "someone", "password": PASSWORD})
    return client


@pytest.fixture(params=["pupil", "teacher", "moderator", "superuser"])
def browser(request, db):
    match request.param:
        case "pupil":
            return request.getfixturevalue("ann").client
        case "teacher":
            return request.getfixturevalue("teacher")
    return log_in(Client(), is_staff=True, is_superuser=request.param == "superuser")


def test_a_login_ends_with_the_browser_and_after_three_hours_without_use(browser):
    assert browser.session.get_expire_at_browser_close()
    assert all(
        row.expire_date < timezone.now() + timedelta(1) for row in LoginSession.objects.all()
    )
    let_pass(hours=2, minutes=59)
    assert browser.get("/hall/playing").status_code == 200
    assert who(browser) == "account"
    let_pass(minutes=2)
    assert who(browser) == "visitor"


@pytest.mark.parametrize("use", [lambda c: c.get("/profile/"), lambda c: c.post("/hall/person")])
def test_a_login_in_use_lasts_a_day(teacher, use):
    for _ in range(11):
        let_pass(hours=2)
        use(teacher)
        assert who(teacher) == "account"
    let_pass(hours=2, minutes=1)
    use(teacher)
    assert who(teacher) == "visitor"


def test_guests_and_other_accounts_stay_for_180_days(client, guest):
    other = log_in(Client())
    let_pass(days=179)
    assert (who(client), who(other)) == ("guest", "account")
    let_pass(days=2)
    assert (who(client), who(other)) == ("visitor", "visitor")


def test_the_guest_of_a_browser_outlasts_a_teachers_login_there(client, guest, score):
    score(guest, 3)
    log_in(client, is_superuser=True)
    assert client.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 400 * 24 * 3600
    let_pass(days=100)
    assert client.get("/hall/person").json()["id"] == f"guest {guest.pk}"
    client.post("/hall/name", {"name": "Anna B"})
    assert client.get("/classes/").status_code == 302


@pytest.mark.parametrize("role", ["teacher", "staff"])
def test_a_promotion_shortens_the_logins_that_are_there(db, role):
    client, user = log_in(Client()), User.objects.get()
    if role == "teacher":
        Teacher.objects.create(user=user)
    else:
        user.is_staff = True
        user.save()
    assert who(client) == "account"
    let_pass(hours=4)
    assert who(client) == "visitor"
