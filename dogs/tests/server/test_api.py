"""The REST contract, on both servers."""

import json
import re
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dogs.tests.client import STOPPED_CLOCK, Api, config_flags, error_of
from dogs.tests.mutations import mutations_of
from dogs.tests.towns import a_map, seeded
from testkit.browser import TRICKY_NAME

TOWN = a_map(map_id="town", dogSpeed=4, colour="teal")
CONFIG = {"maps": [a_map(), TOWN, a_map(map_id="a/ö b")]}
JSON = {"Content-Type": "application/json"}
JOIN = {"userName": "Rex", "mapId": "map1"}
GETS = ["maps", "maps/map1", "game/players", "game/state", "game/records"]
POSTS = ["game/join", "game/player/action", "game/tick"]


def check_headers(response):
    response.read()
    assert response.headers.get_list("Content-Type") == ["application/json"]
    assert response.headers.get_list("Cache-Control") == ["no-cache"]
    if response.request.method != "HEAD":
        assert response.headers.get_list("Content-Length") == [str(len(response.content))]


@pytest.fixture(scope="module")
def api(start_shared_hall, server_name, tmp_path_factory):
    """Every answer that it gets has its headers checked."""
    flags = config_flags(tmp_path_factory.mktemp("maps"), CONFIG)
    api = Api(start_shared_hall(*flags, *STOPPED_CLOCK, server=server_name))
    api.http.event_hooks = {"response": [check_headers]}
    return api


@pytest.fixture(scope="module")
def owner(api):
    return api.join()


def test_maps_are_listed_in_the_files_order(api):
    assert api.get("maps?x=/1").json() == [
        {"id": m["id"], "name": m["name"]} for m in CONFIG["maps"]
    ]


def test_a_map_is_as_the_file_has_it_less_its_speed(api):
    assert api.get("maps/town").json() == {k: v for k, v in TOWN.items() if k != "dogSpeed"}
    assert api.get("maps/a%2F%C3%B6%20b").json()["id"] == "a/ö b"


def test_a_new_dog_stands_at_the_start_with_float_coordinates(api):
    joined = api.try_join(room="fresh").json()
    assert list(joined) == ["authToken", "playerId"]
    assert re.fullmatch("[0-9a-f]{32}", joined["authToken"])
    state = api.get("game/state", headers={"Authorization": f"Bearer {joined['authToken']}"})
    dog = '{"pos":[0.0,0.0],"speed":[0.0,0.0],"dir":"U","bag":[],"score":0}'
    assert state.text == f'{{"players":{{"{joined["playerId"]:d}":{dog}}},"lostObjects":{{}}}}'


def test_all_who_join_a_map_share_a_session_and_keep_their_names(api, owner):
    names = [TRICKY_NAME, " ", "a\r\nb ", "🐕" * 100]
    owners = [api.join(name, "a/ö b") for name in names]
    players = owners[0].get("game/players").json()
    assert players == {each.id: {"name": name} for each, name in zip(owners, names, strict=True)}
    assert owner.id not in players


def test_a_dog_runs_round_a_corner_by_plain_http(api):
    owner = api.join("Rex", "town")
    owner.move("R")
    assert owner.dog() | {"bag": 0} == {
        "pos": [0, 0],
        "speed": [4, 0],
        "dir": "R",
        "bag": 0,
        "score": 0,
    }
    api.tick(2250)
    assert owner.dog()["pos"] == [9, 0]
    owner.move("D", assist=True)
    api.tick(86_400_000)
    assert [owner.dog()[key] for key in ("pos", "speed", "dir")] == [[10, 10.4], [0, 0], "D"]


def test_a_room_code_in_either_case_makes_a_private_session(api, owner):
    first, _, other = (api.join(code, room=code) for code in ("Class7b", "CLASS7B", "else"))
    assert (first.names(), other.names()) == (["Class7b", "CLASS7B"], ["else"])
    assert api.join("far", "town", room="class7b").names() == ["far"]
    assert "else" not in owner.names()


@pytest.mark.parametrize("path", [*GETS, "maps/nowhere", "nothing"])
def test_head_is_get_without_the_body(api, owner, path):
    request = f"HEAD /api/v1/{path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
    with socket.create_connection(("127.0.0.1", api.hall.port), timeout=30) as wire:
        wire.sendall(f"{request}Authorization: Bearer {owner.token}\r\n\r\n".encode())
        head, _, body = wire.makefile("rb").read().lower().partition(b"\r\n\r\n")
    got = owner.get(path)
    assert (int(head.split()[1]), body) == (got.status_code, b"")
    assert b"content-length: %d" % len(got.content) in head.split(b"\r\n")


@pytest.mark.parametrize(
    "path", ["", "v1", "v2/maps", "v1/maps/", "v1/maps/map1/x", "v1/game/state/"]
)
def test_an_unknown_route_is_a_bad_request_for_any_method(api, path):
    for method in ("GET", "POST", "OPTIONS"):
        assert error_of(api.http.request(method, f"/api/{path}")) == (400, "badRequest")


@pytest.mark.parametrize("path", GETS + POSTS)
def test_another_method_is_refused_before_the_token_is_looked_at(api, path):
    allow, other = ("GET, HEAD", "POST") if path in GETS else ("POST", "GET")
    for method in (other, "OPTIONS", "PUT", "PATCH", "DELETE"):
        answer = api.http.request(method, f"/api/v1/{path}")
        assert (*error_of(answer), answer.headers["Allow"]) == (405, "invalidMethod", allow)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        (None, "invalidToken"),
        ("Bearer", "invalidToken"),
        (f"Basic {'a' * 32}", "invalidToken"),
        (f"Bearer {'a' * 31}", "invalidToken"),
        (f"Bearer {'a' * 33}", "invalidToken"),
        (f"Bearer {'g' * 32}", "invalidToken"),
        (f"Bearer {'aF' * 16}", "unknownToken"),
    ],
)
def test_a_bad_token_is_refused_before_the_body_is_looked_at(api, header, code):
    headers = {"Authorization": header} if header else {}
    assert error_of(api.get("game/state", headers=headers)) == (401, code)
    assert error_of(api.get("game/players", headers=headers)) == (401, code)
    assert error_of(api.post("game/player/action", "x" * 20_000, headers=headers)) == (401, code)


def test_a_token_works_in_capitals(api, owner):
    assert api.get(
        "game/state", headers={"Authorization": f"Bearer {owner.token.upper()}"}
    ).is_success


def test_a_body_may_hold_16_kib_and_size_is_checked_before_the_type(api):
    body = json.dumps(JOIN).ljust(16 * 1024)
    assert api.http.post("/api/v1/game/join", content=body, headers=JSON).is_success
    assert error_of(api.http.post("/api/v1/game/join", content=body + " ")) == (413, "tooLarge")


@pytest.mark.parametrize(
    ("content_type", "status"),
    [
        ("Application/JSON; charset=utf-8", 200),
        ("text/plain", 400),
        ("application/jsonp", 400),
        (None, 400),
    ],
)
def test_a_post_needs_the_json_content_type(api, content_type, status):
    headers = {"Content-Type": content_type} if content_type else {}
    answer = api.http.post("/api/v1/game/join", content=json.dumps(JOIN), headers=headers)
    assert answer.status_code == status


@pytest.mark.parametrize(
    ("path", "bodies"),
    [
        ("game/join", [{"mapId": "nowhere"}, {"userName": "Rex"}, {**JOIN, "mapId": 1}]),
        ("game/join", [{**JOIN, "userName": n} for n in ("", "x" * 101, "a\0", "\ud800", 7, None)]),
        ("game/join", [{**JOIN, "room": r} for r in ("abc", "a" * 33, "ab-cd", "abcd\n", 1234)]),
        ("game/player/action", [{}, {"move": "l"}, {"move": None}, {"move": "L", "assist": 1}]),
        ("game/tick", [{"timeDelta": ms} for ms in (0.0, "0", True, -1, 86_400_001, None)]),
    ],
)
def test_a_bad_body_is_an_invalid_argument(api, owner, path, bodies):
    broken = [b"", b"{", b"[]", b'{"userName":"\xff"}', b'{"x":' + b"[" * 16_000]
    for content in [*map(json.dumps, bodies), *broken]:
        answer = api.http.post(f"/api/v1/{path}", content=content, headers=JSON | owner.headers)
        assert error_of(answer) == (400, "invalidArgument"), content


def test_an_unknown_map_is_not_found(api):
    assert error_of(api.get("maps/nowhere")) == (404, "mapNotFound")
    assert error_of(api.try_join(map_id="nowhere")) == (404, "mapNotFound")


@pytest.mark.parametrize(
    "query", ["maxItems=101", "maxItems=-1", "maxItems=", "start=1.0", f"start={10**19 - 1}"]
)
def test_a_bad_records_query_is_an_invalid_argument(api, query):
    assert error_of(api.get(f"game/records?{query}")) == (400, "invalidArgument")


GOOD_BODIES = {
    "game/join": {**JOIN, "room": "fuzz", "ticket": None, "night": None},
    "game/player/action": {"move": "R", "assist": True},
    "game/tick": {"timeDelta": 50},
}


@pytest.mark.parametrize("path", POSTS)
@settings(seeded, max_examples=120)
@given(data=st.data())
def test_no_body_causes_a_server_error_or_stops_a_room(api, owner, path, data):
    damaged = mutations_of(GOOD_BODIES[path]).map(lambda body: json.dumps(body).encode())
    content = data.draw(damaged | st.binary())
    answer = api.http.post(f"/api/v1/{path}", content=content, headers=JSON | owner.headers)
    assert answer.status_code in (200, 400, 403, 404)
    assert owner.is_known()
