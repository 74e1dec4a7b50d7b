"""Starting a game from the form, and finding the way back to it."""

import pytest
from django.test import Client

from chess_app.models import Game
from chess_app.tests.rows import sit_down

pytestmark = pytest.mark.django_db


def press_play(client, **fields):
    return client.post("/game", {"level": 3, "color": "w", **fields}, HTTP_ACCEPT="text/html")


def test_a_known_player_sends_no_name_and_a_new_visitor_must(client):
    assert press_play(client).status_code == 400
    game = sit_down(client)
    assert press_play(client, abandon=game.pk).status_code == 303
    assert Game.objects.running().get().player == game.player


def test_the_form_abandons_only_the_game_that_it_showed(client):
    shown, since = sit_down(client), sit_down(client)
    for fields in ({}, {"abandon": shown.pk}):
        again = press_play(client, **fields)
        assert (again.status_code, Game.objects.running().get()) == (400, since)
        assert f'name="abandon" value="{since.pk}"' in again.text
        assert "No new game was started" in again.text


def test_a_form_that_was_made_for_someone_else_starts_nothing(client):
    game = sit_down(client)
    again = press_play(client, abandon=game.pk, seen_player=game.player_id + 1)
    assert "made for someone else" in again.text
    assert Game.objects.get().outcome == ""


@pytest.mark.parametrize("name", ["\u200b", "Ann\u200b", "Anna ✓", "\u2800"])
def test_a_name_follows_the_halls_rule(client, name):
    refused = client.post("/game", {"username": name, "difficulty": 1, "color": "w"})
    assert (refused.status_code, refused.text.partition(":")[0]) == (400, "username")


@pytest.mark.parametrize("path", ["/", "/welcome_page.html", "/chess/history/"])
def test_the_pages_lead_back_to_a_running_game(client, path):
    sit_down(client)
    assert 'href="/game"' in client.get(path).text
    assert 'href="/game"' not in Client().get(path).text


def test_playing_again_keeps_the_whole_setup(client):
    fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1"
    sit_down(client, level=5, color="b", clock="45+7", fen=fen)
    form = client.get(f"/settings.html?{client.get('/game').context['same_setup']}")
    assert form.context["chosen"] == {"level": "5", "color": "b", "clock": "45+7", "fen": fen}
    assert '<option value="45+7" selected>' in form.text
