"""Reviews and PGN, over HTTP with real Stockfish."""

import io
import signal

import chess.pgn
import pytest

from chess_app.rules.pgn_reader import MAX_BYTES
from chess_app.tests.driving import report, seated, state, upload, win
from testkit.browser import TRICKY_NAME
from testkit.waiting import wait_until

SHORT = '[White "Müller, Jürgen"]\n[Black "O’Neil"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
OPERA = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7"


def finished(client, page):
    wait_until(lambda: report(client, page)["done"], timeout_s=120, every_s=0.2)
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_encodings_that_programs_write(hall, encoding):
    client = hall.client()
    page = upload(client, SHORT.replace("\n", "\r\n").encode(encoding)).headers["location"]
    text = client.get(f"{page.rstrip('/')}.pgn").text
    assert '[White "Müller, Jürgen"]\n[Black "O’Neil"]\n[Result "0-1"]' in text


def test_several_games_are_offered_to_choose_from(hall):
    assert upload(hall.client(), SHORT * 3).text.count('<button name="pgn"') == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1. e4 e5 2. Ke3", "2. Ke3 is not legal"),
        ("", "No moves were found"),
        ("Nf3 Nf6 Ng1 Ng8 " * 151, "A review takes 600"),
        (SHORT.encode().ljust(MAX_BYTES + 1), "larger than 1 MB"),
        ("e" * (MAX_BYTES + 1), "larger than 1 MB"),
        (bytes(range(256)), "not text"),
    ],
    ids=["illegal", "empty", "long", "big file", "big paste", "binary"],
)
def test_a_refusal_says_why(hall, content, message):
    refused = upload(hall.client(), content)
    assert refused.status_code == 400
    assert message in refused.text.partition('role="alert">')[2].partition("<")[0]


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_review_whose_server_went_away_is_finished_by_the_next(start_hall, how):
    hall = start_hall()
    client = hall.client()
    page = upload(client, OPERA).headers["location"]
    begun = wait_until(lambda: report(client, page)["evaluations"])
    hall.stop(how)
    assert hall.sql("select done from chess_app_review") == [(0,)]
    hall.start()
    evaluations = finished(client, page)["evaluations"]
    assert (len(evaluations), evaluations[: len(begun)]) == (23, begun)
