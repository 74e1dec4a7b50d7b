"""Rename, ban, hide and delete hold on every page and export of chess."""

import pytest
from django.test import Client

from chess_app.tests.rows import an_upload, mate, sit_down
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.renaming import rename_player
from gamehall.results.models import Result

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(client):
    return mate(sit_down(client, "Rude"))


def public_paths(record):
    page = record.get_absolute_url()
    return [page, f"{page[:-1]}.json", f"{page[:-1]}.pgn"]


def showing(name, game, client=None, more=()):
    """The paths that show a name."""
    paths = ["/welcome_page.html", "/scoreboard", *public_paths(game), *more]
    return [path for path in paths if name in (client or Client()).get(path).text]


def test_a_rename_reaches_every_page_and_export(client, game):
    own = ["/game", "/chess/state", "/chess/current.pgn", "/settings.html"]
    everywhere = showing("Rude", game, client, own)
    assert len(everywhere) == 9
    rename_player(game.player, "Polite", by_moderator=True)
    assert showing("Rude", game, client, own) == []
    assert showing("Polite", game, client, own) == everywhere


def test_a_new_game_does_not_undo_a_moderators_rename(client, game):
    rename_player(game.player, "Polite", by_moderator=True)
    sit_down(client, "Rude")
    assert client.get("/chess/state").json()["name"] == "Polite"


def test_a_ban_takes_the_name_off_games_and_the_tags_off_uploads_until_it_is_lifted(game):
    upload = public_paths(an_upload(game.player, '[Event "Rude"] [White "Rude"] 1. e4'))
    everywhere = showing("Rude", game, more=upload)
    assert len(everywhere) == 8
    set_banned(game.player, True)
    assert showing("Rude", game, more=upload) == []
    set_banned(game.player, False)
    assert showing("Rude", game, more=upload) == everywhere


def test_a_hidden_score_loses_its_name_and_leaves_the_players_own_list(client, game):
    assert ">1000<" in client.get("/chess/history/").text
    Result.objects.update(hidden=True)
    assert showing("Rude", game) == []
    assert ">1000<" not in client.get("/chess/history/").text


def test_nothing_is_left_of_a_deleted_player(client, game):
    paths = [*public_paths(game), *public_paths(an_upload(game.player))]
    client.get(paths[0])
    delete_player(Player.objects.get())
    assert {client.get(path).status_code for path in paths} == {404}
    assert showing("Rude", game) == []
    assert client.get("/chess/state").status_code == 400
