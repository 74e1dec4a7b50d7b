"""Two halls on one machine share a browser's cookies, since cookies know no port."""

from http.cookiejar import CookieJar

import pytest

from testkit.server import fetch_ticket, post_form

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
    return client.get("/").text.partition('name="csrfmiddlewaretoken" value="')[2][:64]


def test_each_hall_keeps_its_own_guest(tabs):
    first, second = tabs
    fetch_ticket(first, "Anna")
    assert name_in(second) is None
    fetch_ticket(second, "Otto")
    assert [name_in(tab) for tab in tabs] == ["Anna", "Otto"]
    post_form(first, "/profile/delete/")
    assert [name_in(tab) for tab in tabs] == [None, "Otto"]


def test_a_login_in_one_hall_spoils_no_form_or_message_of_the_other(tabs):
    first, second = tabs
    fetch_ticket(first, "Anna")
    form = {"name": "Otto", "csrfmiddlewaretoken": token_on_page(second)}
    assert post_form(first, "/accounts/signup/", ACCOUNT).status_code == 302
    assert second.post("/hall/name", data=form).status_code == 302
    assert "Log in on any device" not in second.get("/").text
    assert "Log in on any device" in first.get("/").text
    # The plain cookie holds the first hall's token, and a program sends it to the second.
    plain = {"name": "Otto", "csrfmiddlewaretoken": second.cookies["csrftoken"]}
    assert second.post("/hall/name", data=plain).status_code == 302
    assert post_form(second, "/hall/name", {"name": "Otto"}).status_code == 302


def test_a_session_under_the_plain_name_alone_outlasts_a_visit_to_the_other_hall(tabs):
    first, second = tabs
    fetch_ticket(first, "Anna")
    for cookie in list(first.cookies.jar):
        if cookie.name not in ("sessionid", "csrftoken"):
            first.cookies.delete(cookie.name)
    assert name_in(second) is None
    fetch_ticket(second, "Otto")
    assert [name_in(tab) for tab in tabs] == ["Anna", "Otto"]
    # A hall of the first release deletes a session cookie that it does not know.
    first.cookies.delete("sessionid")
    assert [name_in(tab) for tab in tabs] == ["Anna", "Otto"]


def test_a_program_gets_along_with_the_plain_names_alone(halls):
    def request(method, path, **options):
        client = halls[0].client(cookies=kept, headers={"X-CSRFToken": kept.get("csrftoken", "")})
        answer = client.request(method, path, **options)
        kept.update(
            {n: answer.cookies[n] for n in ("sessionid", "csrftoken") if n in answer.cookies}
        )
        return answer

    kept = {}
    request("GET", "/")
    request("POST", "/hall/name", data={"name": "Bot"})
    as_guest = dict(kept)
    request("POST", "/accounts/signup/", data=ACCOUNT | {"username": "bot"})
    assert all(kept[name] != as_guest[name] for name in ("sessionid", "csrftoken"))
    assert request("POST", "/hall/ticket").json()["name"] == "Bot"


def test_a_guest_is_known_on_another_port(halls, tabs):
    fetch_ticket(tabs[0], "Anna")
    tabs[0].cookies.delete("sessionid")
    halls[0].port = 0
    halls[0].restart()
    assert name_in(halls[0].client(cookies=tabs[0].cookies)) == "Anna"


def test_both_names_of_a_cookie_are_as_strict(db, client, settings):
    settings.SESSION_COOKIE_SECURE = settings.CSRF_COOKIE_SECURE = True
    client.get("/")
    client.post("/hall/name", {"name": "Anna"})
    del client.cookies[settings.SESSION_COOKIE_NAME]
    client.get("/")
    flags = [
        (each["secure"], each["httponly"], each["samesite"]) for each in client.cookies.values()
    ]
    assert flags == [(True, True, "Lax")] * 4
