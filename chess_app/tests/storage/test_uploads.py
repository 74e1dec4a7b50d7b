"""Bringing a PGN, and finding the way back to its review."""

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from chess_app.models import Review
from chess_app.rules.evaluation import Evaluation
from chess_app.rules.pgn.reader import MAX_BYTES
from chess_app.rules.review import Assessment
from chess_app.tests.rows import sit_down
from gamehall.identity.models import Player

pytestmark = pytest.mark.django_db

SHORT = '[White "Müller, Jürgen"]\n[Black "O’Neil"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


def upload(client, content):
    if isinstance(content, bytes):
        return client.post("/chess/review/", {"file": SimpleUploadedFile("games.pgn", content)})
    return client.post("/chess/review/", {"pgn": content})


def exported(client, content):
    return client.get(f"{upload(client, content)['Location'].rstrip('/')}.pgn").text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_the_encodings_that_programs_write(client, encoding):
    text = exported(client, SHORT.replace("\n", "\r\n").encode(encoding))
    assert '[White "Müller, Jürgen"]\n[Black "O’Neil"]\n[Result "0-1"]' in text


def test_several_games_are_offered_to_choose_from(client):
    assert upload(client, SHORT * 3).text.count('<button name="pgn"') == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1. e4 e5 2. Ke3", "2. Ke3 is not legal"),
        ("", "No moves were found"),
        ("Nf3 Nf6 Ng1 Ng8 " * 151, "A review takes 600"),
        (SHORT.encode().ljust(MAX_BYTES + 1), "larger than 1 MB"),
        ("e" * (MAX_BYTES + 1), "larger than 1 MB"),
        (bytes(range(256)), "not text"),
        (SHORT.encode("utf-16")[:-1], "This file is damaged"),
        (b"", "No moves were found"),
    ],
    ids=["illegal", "empty", "long", "big file", "big paste", "binary", "cut UTF-16", "no bytes"],
)
def test_a_refusal_says_why(client, content, message):
    refused = upload(client, content)
    assert refused.status_code == 400
    assert message in refused.text.partition('role="alert">')[2].partition("<")[0]


@pytest.mark.parametrize("name", ["Özlem", "Éva", "Ян", "김하늘", "李", "Þór", "Ann 👩‍🚀", "♔ A–B"])
def test_short_utf8_is_read_as_utf8(client, name):
    assert f'[White "{name}"]' in exported(client, f'[White "{name}"]\n\n1. e4 *'.encode())


@pytest.mark.parametrize("stray", [b"\x00", b"\x1a", b"\xa0"])
def test_a_stray_byte_costs_no_move(client, stray):
    text = exported(client, b'[White "Ann%b"]\n\n1. e4 {%b} e5 %b 1-0\n%b' % ((stray,) * 4))
    assert '[White "Ann"]' in text
    assert text.endswith("\n1. e4 e5 1-0\n")


def test_broken_games_are_named_beside_the_others(client):
    games = {"Di": "1. c4 c5", "Ed": "1. e4 {open", "Flo": "1. e4 e5 2. Ke3", "Gus": "1. d4 {!} d5"}
    pgn = "".join(f'[White "{name}"]\n\n{moves} *\n\n' for name, moves in games.items())
    page = upload(client, pgn)
    assert [(game.tags["White"], fault) for game, fault in page.context["games"]] == [
        ("Di", ""),
        ("Ed", "A tag, comment or variation does not close by line 7."),
        ("Flo", "2. Ke3 is not legal."),
        ("Gus", ""),
    ]
    assert page.text.count('<button name="pgn"') == 2
    assert "2. Ke3 is not legal." in page.text


@pytest.mark.parametrize("has_player", [False, True])
def test_the_pages_lead_back_to_an_upload_and_only_for_whoever_brought_it(client, has_player):
    if has_player:
        sit_down(client)
    link = f'href="{upload(client, SHORT)["Location"]}"'
    for path in ("/welcome_page.html", "/chess/history/"):
        assert link in client.get(path).text
        assert link not in Client().get(path).text


NOTED = "1. f3!? {Bold.} e5 (1... d5 {[%cal Ge7e5]}) 2. g4 {[%eval 9.9]} Qh4# 0-1"


def test_an_upload_keeps_its_notes_beside_the_engines(client):
    address = upload(client, NOTED)["Location"].rstrip("/")
    chances = [(0, "e2e4"), (-300, "e7e5"), (-300, "e2e4"), (-2000, "d8h4"), (-2000, None)]
    findings = [Assessment(Evaluation(cp=cp), best) for cp, best in chances]
    Review.objects.update(done=True, findings=msgspec.to_builtins(findings))
    first, second, *_ = client.get(f"{address}.json").json()["tree"]["line"]
    assert first == {"uci": "f2f3", "comment": "Bold.", "nags": [5]}
    assert second["variations"] == [[{"uci": "d7d5", "shapes": ["Ge7e5"]}]]
    text = " ".join(client.get(f"{address}.pgn").text.split())
    assert "1. f3 $5 { Bold. } { [%eval -3.00] } { Blunder. e4 was best. } ( 1. e4 )" in text
    assert "( 1... d5 { [%cal Ge7e5] } ) 2. g4 $4 { [%eval -20.00] }" in text


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ("(1. d4 Ke7)", "1... Ke7 is not legal"),
        (f"{{{'x' * 4001}}}", "at most 4000 characters"),
        ("(1. Nf3 " + "Nf6 Ng1 Ng8 Nf3 " * 800 + ")", "at most 3000 moves"),
        ("(1. Nf3 " + f"Nf6 Ng1 Ng8 Nf3 {{{'x' * 4000}}}" * 70 + ")", "keeps 250 kB"),
    ],
    ids=["illegal", "comment", "moves", "size"],
)
def test_a_game_whose_notes_cannot_all_be_kept_is_still_reviewed(client, notes, cause):
    page = client.get(upload(client, f"1. e4 {notes} e5")["Location"])
    assert page.context["report"]["moves"] == ["e2e4", "e7e5"]
    assert cause in page.text


def test_a_ban_takes_down_an_uploads_comments(client):
    sit_down(client)
    address = upload(client, NOTED)["Location"].rstrip("/")
    Player.objects.update(banned=True)
    for ending in ("/", ".json", ".pgn"):
        assert "Bold" not in Client().get(address + ending).text
