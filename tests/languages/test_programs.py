"""Programs get English, whatever the hall's default and their own `Accept-Language`."""

import pytest

from testkit.server import post_form

GAME = {"username": "Bot", "difficulty": "1", "color": "w", "new_session": "1"}


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_LANGUAGE": "ru"})


@pytest.fixture
def program(hall):
    with hall.client() as client:
        client.headers["Accept-Language"] = "ko"
        yield client


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/game", {"data": {}}),
        ("POST", "/game", {"data": {**GAME, "username": "\u200b", "color": "x", "clock": "1"}}),
        ("POST", "/game", {"data": {**GAME, "fen": "8/8/8/8/8/8/8/8 w - - 0 1"}}),
        ("POST", "/move", {"content": "e2e4"}),
        ("GET", "/scoreboard?count=x", {}),
        ("POST", "/maze/rooms", {"json": {"size": 1}}),
        ("POST", "/maze/rooms", {"content": "{"}),
        ("GET", "/api/v1/maps/none", {}),
        ("GET", "/api/v1/game/state", {}),
        ("POST", "/api/v1/game/join", {"json": {"userName": "", "mapId": "map1"}}),
    ],
)
def test_a_refusal(program, method, path, body):
    answer = program.request(method, path, **body)
    assert answer.is_client_error and answer.text
    assert answer.text.isascii(), answer.text


def test_a_ticket_that_is_refused(program):
    answer = post_form(program, "/hall/ticket", {"name": "\u200b"})
    assert (answer.status_code, answer.text.isascii()) == (400, True), answer.text


def test_a_game_of_chess_and_its_pgn(program):
    program.post("/game", data=GAME)
    program.post("/move", content="e2e4")
    program.post("/chess/resign")
    state = program.get("/chess/state").json()
    assert (state["opponent"], state["ending"]["text"]) == (
        "Level 2 · Easy",
        "Black wins by resignation",
    )
    pgn = program.get("/chess/current.pgn").text
    assert '[Black "Stockfish level 2"]' in pgn and pgn.isascii()


def test_maps(program):
    assert program.get("/api/v1/maps").text.isascii()
