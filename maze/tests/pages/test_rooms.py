"""Making private rooms, and the links to them."""

from random import Random

import pytest

from gamehall.identity.models import Player
from gamehall.identity.sessions import GUEST_KEY
from maze.models import PrivateRoom

pytestmark = pytest.mark.django_db


def make_room(client, body, **headers):
    return client.post("/maze/rooms", body, "application/json", headers=headers)


@pytest.mark.parametrize(
    ("body", "stored"),
    [("", (7, 16, 0)), ("{}", (7, 16, 0)), ('{"size": 25, "seats": 1, "bots": 15}', (25, 1, 15))],
)
def test_a_private_room_is_stored_under_its_code(client, body, stored):
    answer = make_room(client, body)
    assert (answer.status_code, list(answer.json())) == (201, ["code"])
    room = PrivateRoom.objects.get(code=answer.json()["code"])
    assert (room.size, room.seats, room.bots) == stored


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *(({field: value}, field) for field, value in [("size", 2), ("size", 26), ("size", "7")]),
        *(({field: value}, field) for field, value in [("seats", 0), ("seats", 17), ("bots", -1)]),
        ({"bots": 16}, "bots"),
        ({"seat": 4}, "seat"),
        ("[]", "object"),
        ("size=7", "JSON"),
        ('{"size": 7' + " " * 2000 + "}", "1024 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_room_is_refused_with_the_cause(client, body, cause):
    answer = make_room(client, body)
    assert answer.status_code == 400
    assert cause in answer.json()["message"]
    assert not PrivateRoom.objects.exists()


def test_no_mangled_body_is_a_server_error(client):
    rng, statuses = Random(1), set()
    for _ in range(150):
        body = bytearray(b'{"size": 10, "seats": 12, "bots": 3}')
        body[rng.randrange(len(body))] = rng.choice(b'\x00\xff\xed"\\[e-.019 ')
        statuses.add(make_room(client, bytes(body)).status_code)
    assert statuses == {201, 400}


@pytest.mark.parametrize(
    "header", [{"Origin": "http://else.example"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_site_cannot_make_a_room(client, header):
    assert make_room(client, "{}", **header).status_code == 403


def test_a_banned_player_cannot_make_a_room(client):
    session = client.session
    session[GUEST_KEY] = Player.objects.create(name="Eve", banned=True).pk
    session.save()
    assert make_room(client, "{}").status_code == 403


def test_a_code_is_taken_in_any_case_and_a_wrong_one_is_reported_beside_its_field(client):
    code = make_room(client, "{}").json()["code"]
    typed = client.get("/maze/", {"room": f" {code.lower()} "}).context
    assert (typed["room"], typed["wrong_code"]) == (code, "")
    for wrong in ("NOSUCH", "<b>", "\0", "public-999"):
        page = client.get("/maze/", {"room": wrong}).text
        assert '<p id="room_error" class="errorlist" role="alert">There is no room with' in page
        assert "<b>" not in page
