import csv

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chess_app.models import Game
from chess_app.tests.rows import new_game, won_game
from gamehall.results.models import Result, Standing

pytestmark = pytest.mark.django_db


def test_a_game_shows_its_moves_and_board_but_not_its_key(admin_client):
    game = won_game()
    page = admin_client.get(f"/admin/chess_app/game/{game.pk}/change/").text
    assert "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#" in page
    assert f'alt="{game.fen}"' in page
    assert game.key not in page


@pytest.mark.parametrize("action", ["hide", "delete_selected"])
def test_when_a_score_is_removed_the_names_next_best_stands(admin_client, action):
    won_game("Ada", level=2)
    won_game("Ada", level=8)
    best = Result.objects.get(score=8750)
    admin_client.post(
        "/admin/chess_app/score/", {"action": action, "_selected_action": best.pk, "post": "yes"}
    )
    assert admin_client.get("/scoreboard").json() == [{"winner": "Ada", "score": 1000}]
    assert LogEntry.objects.count() == 1


def test_a_running_game_can_be_stopped(admin_client):
    games = [new_game().pk, won_game().pk]
    admin_client.post("/admin/chess_app/game/", {"action": "stop", "_selected_action": games})
    assert sorted(Game.objects.values_list("reason", flat=True)) == ["checkmate", "stopped"]
    assert LogEntry.objects.get().change_message == "Stopped"


def test_a_reviewed_game_can_be_deleted(admin_client):
    game = won_game()
    admin_client.get(game.get_absolute_url())
    admin_client.post(f"/admin/chess_app/game/{game.pk}/delete/", {"post": "yes"})
    assert not Game.objects.exists()


@pytest.mark.parametrize("model", ["game", "score"])
def test_a_list_makes_no_query_per_row(admin_client, model):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert admin_client.get(f"/admin/chess_app/{model}/").status_code == 200
        return len(captured)

    won_game()
    with_one = queries()
    for _ in range(5):
        won_game()
    assert queries() == with_one


def test_the_imprint_is_edited_in_the_admin_and_there_is_only_one(admin_client):
    details = {"operator": "<i>The Club</i>", "address": "Line 1\nLine 2"}
    assert admin_client.post("/admin/chess_app/imprint/add/", details).status_code == 302
    page = admin_client.get("/imprint.html").text
    assert "&lt;i&gt;The Club&lt;/i&gt;" in page
    assert "Line 1<br>Line 2" in page
    assert admin_client.get("/admin/chess_app/imprint/add/").status_code == 403


@pytest.mark.parametrize("from_list", [False, True])
def test_a_deleted_game_takes_its_score_along_and_says_so_first(admin_client, from_list):
    game = won_game(level=8)
    won_game(level=2, player=game.player)
    path, fields = f"/admin/chess_app/game/{game.pk}/delete/", {}
    if from_list:
        path = "/admin/chess_app/game/"
        fields = {"action": "delete_selected", "_selected_action": game.pk}
    assert "Result of Ada: Won against Level 8" in admin_client.post(path, fields).text
    admin_client.post(path, fields | {"post": "yes"})
    assert admin_client.get("/scoreboard").json() == [{"winner": "Ada", "score": 1000}]
    assert Standing.objects.get(board="chess", period="all").merit == 1000


def test_games_are_found_linked_and_exported_by_their_player(admin_client):
    game, _ = won_game("Rude"), won_game("Other")
    game.player.name = "Örjan"
    game.player.save()
    page = admin_client.get("/admin/chess_app/game/", {"q": "örjan"})
    assert list(page.context["cl"].result_list) == [game]
    assert f"/admin/gamehall/player/{game.player_id}/change/" in page.text
    fields = {"action": "export", "_selected_action": game.pk}
    export = admin_client.post("/admin/chess_app/game/", fields).getvalue().decode("utf-8-sig")
    [row] = csv.DictReader(export.splitlines())
    assert (row["name"], row["player_id"]) == ("Örjan", str(game.player_id))
