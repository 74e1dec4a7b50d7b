"""Bringing a PGN, and finding the way back to its review."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from chess_app.rules.pgn.reader import MAX_BYTES
from chess_app.tests.rows import sit_down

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
