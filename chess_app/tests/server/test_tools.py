"""Takebacks, hints, resigning, clocks and history, over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import chess

from chess_app.tests.driving import (
    BEFORE_SCHOLARS_MATE,
    MATE_IN_ONE,
    begin,
    seated,
    set_moves,
    state,
    win,
)
from testkit.server import post_form
from testkit.waiting import wait_until


def test_black_takes_back_to_the_start_and_the_engine_moves_again(hall):
    client = seated(hall, color="b")
    client.post("/move", content="00")
    assert chess.Board(client.post("/chess/takeback").raise_for_status().text).ply() == 1
    now = state(client)
    assert (now["revision"], now["practice"]) == (3, True)


def test_a_refused_takeback_costs_nothing(hall):
    client = seated(hall)
    refused = client.post("/chess/takeback")
    assert (refused.status_code, refused.headers["X-Refusal"]) == (406, "nothingToTakeBack")
    assert not state(client)["practice"]


def test_of_takebacks_sent_at_once_with_one_revision_one_acts(hall):
    client = seated(hall)
    with ThreadPoolExecutor(4) as pool:
        for _ in range(10):
            set_moves(hall, state(client)["game"], BEFORE_SCHOLARS_MATE)
            path = f"/chess/takeback?revision={state(client)['revision']}"
            statuses = sorted(answer.status_code for answer in pool.map(client.post, [path] * 4))
            assert (statuses, len(state(client)["moves"])) == ([200, 406, 406, 406], 4)


def test_a_win_with_a_hint_earns_no_score(hall):
    client = seated(hall, username="Helped")
    set_moves(hall, state(client)["game"], BEFORE_SCHOLARS_MATE)
    assert client.post("/chess/hint").text == "h5f7"
    client.post("/move", content="h5f7")
    assert (state(client)["ending"]["outcome"], state(client)["score"]) == ("win", None)
    assert "Helped" not in client.get("/scoreboard").text


def test_a_client_that_is_behind_changes_nothing(hall):
    client = seated(hall)
    old = state(client)
    fen = client.post("/move", content="a2a3").text
    late = client.post(f"/move?revision={old['revision']}", content="h2h3")
    assert (late.status_code, late.text) == (406, fen)
    begin(client)
    assert client.post(f"/chess/resign?game={old['game']}").status_code == 406
    assert state(client)["ending"] is None


def test_repetition_is_remembered_between_requests(hall):
    client = seated(hall, color="b")
    set_moves(hall, state(client)["game"], "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1")
    assert client.get("/game_end").status_code == 406
    client.post("/move", content="f6g8")
    assert state(client)["ending"]["reason"] == "repetition"


def test_time_runs_out_with_nobody_looking(hall):
    lost = seated(hall, clock="1", username="Slow")
    drawn = seated(
        hall, clock="1", username="Slow", color="b", fen="8/8/3rk3/8/8/2K5/8/8 b - - 0 1"
    )
    results = "select 1 from gamehall_result where name = 'Slow'"
    wait_until(lambda: len(hall.sql(results)) == 2)
    assert state(lost)["ending"]["text"] == "Black wins on time"
    assert state(drawn)["ending"]["outcome"] == "draw"
    assert lost.post("/move", content="e2e4").status_code == 406


def test_a_move_gains_the_increment(hall):
    client = seated(hall, clock="60+180")
    client.post("/move", content="e2e4")
    assert 180_000 < state(client)["clock"]["leftMs"] <= 240_000


def test_history_lists_a_players_own_games_and_counts_no_practice(hall):
    client = hall.client()
    win(hall, client, level=3)
    review = state(client)["review"]
    begin(client, level=3)
    client.post("/move", content="e2e4")
    client.post("/chess/resign")
    begin(client, level=3, fen=MATE_IN_ONE)
    client.post("/move", content="a1a8")
    page = "".join(client.get("/chess/history/").text.split())
    row = page.partition("3·Casual</th>")[2].partition("</tr>")[0]
    assert row == "".join(f'<tdclass="number">{figure}</td>' for figure in (1, 0, 1, 1625))
    assert page.count("against<bdi>Stockfishlevel3") == 3
    assert review in page
    assert review not in hall.client().get("/chess/history/").text


def test_games_follow_an_account_to_another_device(hall):
    password = "a test's own password"
    first, second = hall.client(), hall.client()
    win(hall, first)
    review = state(first)["review"]
    begin(first)
    fen = first.post("/move", content="e2e4").text
    account = {"username": "roamer", "password1": password, "password2": password}
    assert post_form(first, "/accounts/signup/", account).status_code == 302
    post_form(second, "/accounts/login/", {"username": "roamer", "password": password})
    assert state(second)["fen"] == fen
    assert review in second.get("/chess/history/").text
