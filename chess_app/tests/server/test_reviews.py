"""Reviews and PGN, over HTTP with real Stockfish."""

import io
import signal

import chess.pgn
import pytest

from chess_app.tests.driving import report, seated, state, upload, win
from testkit.browser import TRICKY_NAME
from testkit.waiting import wait_until

OPERA = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7"


def finished(client, page):
    wait_until(lambda: report(client, page)["done"], every_s=0.2)
    return report(client, page)


def test_a_finished_game_is_reviewed_once_and_its_pgn_is_annotated(hall):
    client = hall.client()
    win(hall, client, username=TRICKY_NAME)
    assert "%eval" not in client.get("/chess/current.pgn").text
    page, friend = state(client)["review"], hall.client()
    assert "&lt;b&gt;Ünal 밥&lt;/b&gt;" in friend.get(page).text
    found = finished(friend, page)
    assert found["verdicts"][5]["fault"] == "blunder"
    assert found["evaluations"][-1] == {"cp": 1000, "mate": 0, "win": 97.5}
    assert found["summary"]["w"]["accuracy"] > found["summary"]["b"]["accuracy"]

    friend.get(page)
    assert report(friend, page) == found
    game = chess.pgn.read_game(io.StringIO(client.get("/chess/current.pgn").text))
    assert (game.headers["White"], game.headers["Result"]) == (TRICKY_NAME, "1-0")
    assert list(game.mainline())[5].nags == {chess.pgn.NAG_BLUNDER}


def test_a_running_game_has_no_review_to_cheat_with(hall):
    client = seated(hall)
    assert client.get(state(client)["review"]).status_code == 404
    assert client.get("/chess/review/guessed/").status_code == 404


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_review_whose_server_went_away_is_finished_by_the_next(start_hall, how):
    hall = start_hall()
    client = hall.client()
    page = upload(client, OPERA).headers["location"]
    begun = wait_until(lambda: report(client, page)["evaluations"])
    hall.stop(how)
    assert hall.sql("select done from chess_app_review") == [(0,)]
    assert "Traceback" not in hall.log
    if how == signal.SIGKILL:
        # A killed server keeps its lease, which this lets run out.
        hall.sql("update chess_app_review set lease_ends = created")
    hall.start()
    evaluations = finished(client, page)["evaluations"]
    assert (len(evaluations), evaluations[: len(begun)]) == (23, begun)
