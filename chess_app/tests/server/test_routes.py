"""The core routes, over plain HTTP against each server."""

from concurrent.futures import ThreadPoolExecutor

import chess
import pytest

from chess_app.tests.driving import MATE_IN_ONE, begin, seated, state, win, winning_moves
from testkit.browser import TRICKY_NAME


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name):
    return start_shared_hall(server=server_name)


def answer(response):
    assert response.headers["content-type"].startswith("text/plain")
    return response.status_code, response.text


def test_the_pages_lead_to_each_other(hall):
    client = hall.client()
    assert client.get("/chess/").headers["location"] == "/welcome_page.html"
    assert 'href="/settings.html">Play Now!' in client.get("/welcome_page.html").text
    assert "No details are set" in client.get("/imprint.html").text
    assert client.get("/game").headers["location"] == "/settings.html"
    assert "Back to the game" not in client.get("/settings.html").text
    assert 'id="board"' in begin(client).raise_for_status().text
    assert "Back to the game" in client.get("/settings.html").text
    assert client.get("/game").status_code == 200


def test_a_browser_is_redirected_or_shown_its_form_again(hall):
    browser = hall.client(headers={"Accept": "text/html,*/*"})
    started = begin(browser)
    assert (started.status_code, started.headers["location"]) == (303, "/game")
    visitor = hall.client(headers={"Accept": "text/html,*/*"})
    refused = begin(visitor, username="Kept", fen="8/8/8/8/8/8/4P3/4K3 w - - 0 1")
    assert refused.status_code == 400
    assert "a king is missing" in refused.text
    assert 'value="Kept"' in refused.text


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("username", "  "),
        ("username", "x" * 21),
        ("username", "a\0b"),
        ("username", "a\nb"),
        ("difficulty", ""),
        ("difficulty", "4"),
        ("difficulty", "easy"),
        ("color", ""),
        ("color", "white"),
        ("level", "9"),
        ("clock", "0"),
        ("fen", "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1"),
    ],
)
def test_a_bad_field_is_named(hall, field, value):
    client = hall.client()
    status, text = answer(begin(client, **{field: value}))
    assert (status, text.partition(":")[0]) == (400, field)
    assert client.get("/game_end").status_code == 400


@pytest.mark.parametrize(
    ("fields", "level"),
    [({"difficulty": 1}, 2), ({"difficulty": 2}, 4), ({"difficulty": 3}, 8), ({"level": 5}, 5)],
)
def test_a_level_overrides_the_difficulty(hall, fields, level):
    assert state(seated(hall, **fields))["level"] == level


def test_the_server_draws_a_random_colour(hall):
    client = hall.client()
    colors = set()
    for _ in range(40):
        begin(client, color="r")
        colors.add(state(client)["color"])
        if len(colors) == 2:
            break
    assert colors == {"w", "b"}


@pytest.mark.parametrize("word", ["true", "on", "1"])
def test_a_running_game_is_given_up_only_on_request(hall, word):
    client = seated(hall)
    first = state(client)["game"]
    assert answer(begin(client, new_session=""))[0] == 400
    assert state(client)["game"] == first
    assert begin(client, new_session=word).status_code == 200
    assert hall.sql("select reason from chess_app_game where id = ?", first) == [("abandoned",)]


def test_without_a_game_there_is_a_400(hall):
    client = hall.client()
    assert answer(client.post("/move", content="e2e4"))[0] == 400
    assert answer(client.get("/game_end"))[0] == 400
    assert answer(client.get("/chess/current.pgn"))[0] == 400


@pytest.mark.parametrize(
    "kind", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data"]
)
def test_a_move_is_the_raw_body_and_gets_the_engines_reply(hall, kind):
    client = seated(hall)
    status, fen = answer(client.post("/move", content="e2e4\n", headers={"Content-Type": kind}))
    board = chess.Board(fen)
    assert (status, board.ply(), board.piece_at(chess.E4).symbol()) == (200, 2, "P")
    assert answer(client.get("/game_end")) == (406, fen)


@pytest.mark.parametrize("body", [b"", b"0000", b"e2e5", b"e7e5", b"\xff\0", b"e2e4\nquit"])
def test_a_bad_move_gets_the_unchanged_position(hall, body):
    assert answer(seated(hall).post("/move", content=body)) == (406, chess.STARTING_FEN)


def test_black_asks_for_the_first_move_and_may_ask_twice(hall):
    client = seated(hall, color="b")
    assert answer(client.post("/move", content="e2e4")) == (406, chess.STARTING_FEN)
    status, fen = answer(client.post("/move", content="00"))
    assert (status, chess.Board(fen).ply()) == (200, 1)
    assert answer(client.post("/move", content="00")) == (200, fen)


def test_a_finished_game_takes_no_move_and_needs_no_new_session(hall):
    client = seated(hall, fen=MATE_IN_ONE)
    status, fen = answer(client.post("/move", content="a1a8"))
    assert (status, chess.Board(fen).is_checkmate()) == (200, True)
    assert client.get("/game_end").status_code == 200
    assert answer(client.post("/move", content="g6g5")) == (406, fen)
    assert answer(client.post("/move", content="00")) == (200, fen)
    assert begin(client, new_session="").status_code == 200


def test_of_mating_moves_sent_at_once_one_is_played_and_recorded(hall):
    client = seated(hall, username="Racer", fen=MATE_IN_ONE)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: client.post("/move", content="a1a8").status_code, range(8))
    assert sorted(answers) == [200] + [406] * 7
    assert hall.sql("select count(*) from gamehall_result where name = 'Racer'") == [(1,)]


@pytest.mark.parametrize(
    "path", ["/game", "/move", "/chess/resign", "/chess/takeback", "/chess/hint"]
)
@pytest.mark.parametrize(
    "header", [{"Origin": "http://other.test"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_site_cannot_play(hall, path, header):
    assert hall.client().post(path, content="e2e4", headers=header).status_code == 403


def test_a_whole_game_is_won_and_scored(hall):
    client = seated(hall, username=f" {TRICKY_NAME} ")
    for move in winning_moves(lambda: state(client)):
        fen = client.post("/move", content=move.uci()).raise_for_status().text
    score = round(4000 / chess.Board(fen).fullmove_number)
    assert {"winner": TRICKY_NAME, "score": score} in client.get("/scoreboard").json()


def test_the_scoreboard_has_each_name_once_with_its_best(hall):
    for name, level in [("Bo", 7), ("Cy", 8), ("Bo", 6)]:
        win(hall, hall.client(), username=name, level=level)
    client = hall.client()
    best = [{"winner": "Cy", "score": 8750}, {"winner": "Bo", "score": 6750}]
    assert client.get("/scoreboard?count=2").json() == best
    assert client.get("/scoreboard?count=0").json() == []
    everyone = client.get("/scoreboard").json()
    assert [row["winner"] for row in everyone].count("Bo") == 1
    assert client.get(f"/scoreboard?count={'9' * 30}").json() == everyone


@pytest.mark.parametrize("count", ["", "-1", "1.5", "ten", "²"])
def test_a_count_must_be_a_whole_number(hall, count):
    assert answer(hall.client().get("/scoreboard", params={"count": count}))[0] == 400
