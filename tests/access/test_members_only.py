"""With `--members-only`, every door is shut to a stranger, and shuts behind a revoked member."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import URLResolver, get_resolver

from gamehall.access.gate import set_members_only
from gamehall.games import features, games
from gamehall.identity.keys import create_account, create_key
from gamehall.personal_data.bans import set_banned
from testkit.server import fetch_ticket, post_form
from testkit.sockets import BareSocket

OPEN = {
    *("/accounts/login/", "/accounts/logout/", "/admin/login/", "/hall/catalog.js"),
    *("/favicon.ico", "/healthz", "/metrics", "/imprint.html", "/card/", "/language/"),
    *("/hall/person", "/workshop/draft", "/code/", "/hall/manage/restoring"),
    *("/setup/", "/invitation/", "/reset/", "/recover/"),
}
JOIN = {"userName": "Rex", "mapId": "map1"}


def all_paths(patterns, prefix="/"):
    """One address for each route, with something plausible for its parameters."""
    for each in patterns:
        route = prefix + str(each.pattern).strip("^$")
        if isinstance(each, URLResolver):
            yield from all_paths(each.url_patterns, route)
        else:
            route = re.sub(r"\(\?P<app_label>[^)]*\)", "auth", route)
            route = re.sub(r"\(\?P<\w+>[^)]*\)", "1", route).replace("\\Z", "")
            route = re.sub(r"<uuid:\w+>", "00000000-0000-0000-0000-000000000000", route)
            yield re.sub(r"<[^>]+>", "12345678", route)


@pytest.fixture
def closed(db):
    set_members_only(True)


def test_every_route_refuses_a_stranger_and_a_guest_from_before(client, guest, closed):
    paths = set(all_paths(get_resolver().url_patterns)) - OPEN
    assert len(paths) > 80
    for path in paths:
        page = client.get(path, headers={"Accept": "text/html"})
        assert (path, page.status_code, page.get("Location", "")[:16]) == (
            path,
            302,
            "/accounts/login/",
        )
        assert (path, client.post(path).status_code) == (path, 401)


def test_only_the_login_and_the_imprint_stay_open(client, closed):
    login = client.get("/accounts/login/")
    assert (login.status_code, "for its members" in login.text) == (200, True)
    assert client.get("/imprint.html").status_code == 200
    assert client.get("/metrics").status_code == 403


def test_a_login_or_a_key_gets_in_until_a_ban(client, closed):
    anna = create_account("anna")
    client.force_login(anna.user)
    bot = Client(headers={"Authorization": f"Bearer {create_key(anna, 'Laptop')}"})
    for expected in (200, 403):
        for browser in (client, bot):
            assert {browser.get(path).status_code for path in ("/", "/scoreboard")} == {expected}
        set_banned(anna, True)
    assert client.post("/accounts/logout/").status_code == 302
    assert User.objects.count() == 1


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall("--members-only")


@pytest.fixture(scope="module")
def moderator(hall):
    return hall.admin_client()


def new_key(hall, moderator, name):
    """Returns the secret and the id of a key of the moderator's."""
    fetch_ticket(moderator)
    [(player_id,)] = hall.sql("select id from gamehall_player where name = 'admin'")
    page = post_form(
        moderator, "/profile/keys/", {"action": "key", "holder": player_id, "name": name}
    )
    [(key_id,)] = hall.sql("select id from gamehall_key where name = ?", name)
    return re.search(r"ghk_\w+", page.text)[0], key_id


def test_every_socket_and_mount_refuses_a_stranger(hall):
    paths = [path for feature in features() for path in feature.sockets()]
    assert len(paths) >= 3
    for path in paths:
        for auth in (
            None,
            {"ticket": "x"},
            {"key": "ghk_x"},
            {"token": "0" * 32},
            {"watch": "map1"},
        ):
            with BareSocket(hall, path, auth) as socket:
                assert re.match(r'44.*"(unauthorized|invalidTicket|invalidKey)"', socket.answer)
    for prefix in (prefix for game in games() for prefix in game.mounts()):
        assert hall.client().get(f"{prefix}v1/maps").status_code == 401
    for body in (JOIN, JOIN | {"ticket": "x"}, []):
        assert hall.client().post("/api/v1/game/join", json=body).status_code == 401
    assert hall.client().get("/healthz").status_code == 200
    assert hall.client().get("/static/hall/logo.svg").status_code == 200


def test_a_members_cookie_ticket_and_dog_token_each_open_the_dogs_api(hall, moderator):
    assert moderator.get("/api/v1/maps").status_code == 200
    joined = hall.client().post(
        "/api/v1/game/join", json=JOIN | {"ticket": fetch_ticket(moderator)}
    )
    token = joined.json()["authToken"]
    bot = hall.client(headers={"Authorization": f"Bearer {token}"})
    assert bot.get("/api/v1/game/state").status_code == bot.get("/api/v1/maps").status_code == 200
    with BareSocket(hall, "/dogs/socket.io/", {"token": token}) as socket:
        assert socket.answer.startswith("40")


def test_a_revoked_key_ends_its_socket_and_its_dog_and_no_other(hall, moderator):
    (doomed, doomed_id), (kept, _) = (new_key(hall, moderator, name) for name in ("Old", "New"))
    bot = hall.client(headers={"Authorization": f"Bearer {doomed}"})
    token = bot.post("/api/v1/game/join", json=JOIN).json()["authToken"]
    with (
        BareSocket(hall, auth={"key": doomed}) as first,
        BareSocket(hall, auth={"key": kept}) as second,
    ):
        fields = {"action": "delete_selected", "_selected_action": doomed_id, "post": "yes"}
        post_form(moderator, "/admin/gamehall/key/", fields)
        assert first.expect("serverCloses")[0]["code"] == "invalidKey"
        assert second.call("ping") == []
    dog = hall.client(headers={"Authorization": f"Bearer {token}"})
    assert dog.get("/api/v1/game/state").status_code == bot.get("/api/v1/maps").status_code == 401
    assert doomed not in hall.log


def test_another_origin_may_call_the_dogs_api_or_bring_a_key(hall, moderator):
    def may_read(client, path, **headers):
        answer = client.get(path, headers={"Origin": "http://pupil.test", **headers})
        return answer.headers.get("Access-Control-Allow-Origin") == "*"

    def preflight(path, headers):
        asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": headers}
        return hall.client().options(path, headers={"Origin": "http://pupil.test", **asked})

    bearer = f"Bearer {new_key(hall, moderator, 'Page')[0]}"
    assert may_read(hall.client(), "/api/v1/maps")
    assert may_read(hall.client(), "/scoreboard", Authorization=bearer)
    assert not may_read(moderator, "/scoreboard", Authorization=bearer)
    assert not may_read(hall.client(), "/scoreboard")
    assert preflight("/api/v1/game/join", "content-type").status_code == 204
    assert preflight("/move", "authorization").status_code == 204
    assert "Access-Control-Allow-Origin" not in preflight("/move", "x-csrftoken").headers
