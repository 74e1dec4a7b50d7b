"""A page knows its reader by their player, and never by a name or by who has White."""

import chess
import pytest
from django.test import Client

from chess_app.rules.clock import TimeControl
from chess_app.tests.rows import account, an_upload, game_between, mate, resign, sit_down, won_game

pytestmark = pytest.mark.django_db


def seat_in(review, reader=None):
    client = Client()
    if reader:
        client.force_login(reader.user)
    context = client.get(review.get_absolute_url()).context
    return context["side"], context["clock"]


def test_a_review_takes_the_side_and_clock_of_its_reader():
    game = mate(game_between(clock="60", second_control=TimeControl(300, 3)))
    assert seat_in(game, game.white) == ("w", "60")
    assert seat_in(game, game.black) == ("b", "300+3")
    assert seat_in(game, account("Bo2"))[0] == seat_in(game)[0] == ""


def test_a_game_against_the_engine_is_its_players_for_every_reader(client):
    game = resign(sit_down(client, color="b"), chess.BLACK)
    assert seat_in(game) == ("b", "")


def test_an_upload_has_a_side_only_for_the_uploader_whom_it_names():
    ada, bo = account("Ada"), account("Bo")
    upload = an_upload(bo, '[White "Ada"]\n[Black "bo"]\n\n1. e4 e5')
    assert [seat_in(upload, reader)[0] for reader in (bo, ada, None)] == ["b", "", ""]


def test_a_namesakes_score_is_not_the_readers(client):
    def rows():
        found = client.get("/chess/best-wins.json").json()
        return [(row["place"], row["name"], row["score"], row["isOwn"]) for row in found]

    won_game("Nina", level=3)
    resign(sit_down(client, "Nina"))
    assert rows() == [(1, "Nina", 1625, False)]
    for number in range(5):
        won_game(f"Other {number}")
    mate(sit_down(client, "Nina", level=1))
    assert rows()[4:] == [(5, "Other 3", 1000, False), (7, "Nina", 500, True)]
