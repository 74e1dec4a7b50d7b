"""Two halls on one machine share a browser's cookies, since cookies know no port."""

from http.cookiejar import CookieJar

import pytest

from testkit.server import cookie_of

ACCOUNT = {"username": "anna", "password1": "a long secret", "password2": "a long secret"}


@pytest.fixture(scope="module")
def halls(start_shared_hall, tally_env):
    return start_shared_hall(env=tally_env), start_shared_hall(env=tally_env)


@pytest.fixture
def tabs(halls):
    """One browser, with a tab on each hall."""
    jar = CookieJar()
    return [hall.client(cookies=jar) for hall in halls]


def name_in(client):
    answer = client.get("/profile/data.json")
    return answer.json()["name"] if answer.is_success else None


def token_on_page(client):
    page = client.get("/accounts/login/").text
    return page.partition('name="csrfmiddlewaretoken" value="')[2][:64]


def submit(client, path, fields=()):
    return client.post(path, data=dict(fields, csrfmiddlewaretoken=token_on_page(client)))


def choose_name(client, name):
    assert submit(client, "/hall/name", {"name": name}).status_code == 302


def test_each_hall_keeps_its_own_guest(tabs):
    first, second = tabs
    choose_name(first, "Anna")
    assert name_in(second) is None
    choose_name(second, "Otto")
    assert [name_in(tab) for tab in tabs] == ["Anna", "Otto"]
    submit(first, "/profile/delete/")
    assert [name_in(tab) for tab in tabs] == [None, "Otto"]


def test_a_login_in_one_hall_spoils_no_form_or_message_of_the_other(tabs):
    first, second = tabs
    choose_name(first, "Anna")
    form = {"name": "Otto", "csrfmiddlewaretoken": token_on_page(second)}
    assert submit(first, "/accounts/signup/", ACCOUNT).status_code == 302
    assert second.post("/hall/name", data=form).status_code == 302
    assert "Log in on any device" not in second.get("/").text
    assert "Log in on any device" in first.get("/").text


def test_a_guest_with_an_untagged_cookie_is_known_only_to_their_own_hall(tabs):
    first, second = tabs
    choose_name(first, "Anna")
    key = cookie_of(first, "sessionid").value
    first.cookies.clear()
    first.cookies.set("sessionid", key)
    assert name_in(second) is None
    choose_name(second, "Otto")
    assert [name_in(tab) for tab in tabs] == ["Anna", "Otto"]
    first.cookies.delete("sessionid")
    assert [name_in(tab) for tab in tabs] == ["Anna", "Otto"]


def test_a_guest_is_known_on_another_port(halls, tabs):
    choose_name(tabs[0], "Anna")
    halls[0].port = 0
    halls[0].restart()
    assert name_in(halls[0].client(cookies=tabs[0].cookies)) == "Anna"


def test_every_cookie_is_tagged_and_strict(db, client, settings):
    settings.SESSION_COOKIE_SECURE = settings.CSRF_COOKIE_SECURE = True
    client.get("/")
    client.post("/hall/name", {"name": "Anna"})
    flags = {n: (c["secure"], c["httponly"], c["samesite"]) for n, c in client.cookies.items()}
    names = [f"{kind}_{settings.COOKIE_TAG}" for kind in ("csrftoken", "sessionid")]
    assert flags == dict.fromkeys(names, (True, True, "Lax"))
