"""Which games and uploads stay, which expire, and what a deleted player leaves in them."""

from datetime import timedelta

import chess
import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.formats import date_format

from chess_app.games.store import break_off
from chess_app.models import Game, Review
from chess_app.reviews.exports import own_tags, pgn_of
from chess_app.rules.ends.endings import Reason
from chess_app.tests.rows import account, an_upload, game_between, mate, new_game, play, reviewed
from chess_app.views import history
from gamehall.identity.models import Player
from gamehall.operations.pruning import prune
from gamehall.personal_data.deletion import delete_player

pytestmark = pytest.mark.django_db

CHESS = apps.get_app_config("chess_app")
LONG_AGO = timezone.now() - timedelta(days=999)


def until(moment):
    return f"Kept until {date_format(timezone.localtime(moment + timedelta(days=30)))}."


def test_an_accounts_uploads_stay_and_the_others_show_their_last_day(client):
    guests, visitors = an_upload(Player.objects.create(name="Guest")), an_upload()
    client.force_login(User.objects.create(username="never played"))
    kept = client.post("/chess/review/", {"pgn": "1. d4"})["Location"]
    for upload in (guests, visitors):
        assert until(upload.created) in client.get(upload.get_absolute_url()).text
    assert "Kept until" not in client.get(kept).text
    Review.objects.update(created=LONG_AGO)
    CHESS.prune()
    assert Review.objects.get().get_absolute_url() == kept


def test_every_upload_can_be_found_again(client, monkeypatch):
    monkeypatch.setattr(history, "GAMES_PER_PAGE", 1)
    ada = account("Ada")
    oldest, _ = an_upload(ada), an_upload(ada)
    client.force_login(ada.user)
    assert 'href="?uploads=2"' in client.get("/chess/history/").text
    assert oldest.key in client.get("/chess/history/?uploads=2").text


def test_an_unfinished_game_stays_if_it_is_an_events_and_else_shows_its_last_day(client):
    ada, bo = account("Ada"), account("Bo")
    casual, nights = game_between(ada, bo), new_game()
    tournaments = game_between(ada, bo, source=Game.Source.TOURNAMENT)
    Game.objects.filter(pk=nights.pk).update(stage="A" * 16)
    for game in (casual, nights, tournaments):
        break_off(game, Reason.STOPPED)
    casual.refresh_from_db()
    for page in (casual.live_url, casual.get_absolute_url()):
        assert until(casual.updated) in client.get(page).text
    for page in (tournaments.live_url, nights.get_absolute_url()):
        assert "Kept until" not in client.get(page).text
    Game.objects.update(updated=LONG_AGO)
    CHESS.prune()
    assert set(Game.objects.all()) == {nights, tournaments}


def test_an_idle_guest_goes_with_their_games_and_the_opponent_keeps_theirs():
    guest = Player.objects.create(name="Guest", last_seen=LONG_AGO)
    play(new_game(player=guest), "e2e4")
    shared = mate(game_between(account("Ada"), guest))
    prune()
    assert Game.objects.get() == shared
    assert Game.objects.get().name_at(chess.BLACK) == "Deleted player"


def test_a_deleted_player_leaves_no_name_in_the_opponents_game_or_upload_of_it(client):
    ada, bo = account("Adalind"), account("Bo")
    game = mate(game_between(ada, bo))
    review, copy = reviewed(game), an_upload(bo, pgn_of(game, own_tags(game)))
    namesakes = an_upload(bo, '[White "Adalind"]\n\n1. c4')
    an_upload(ada)
    delete_player(ada)

    assert set(Review.objects.all()) == {review, copy, namesakes}
    for kept in (review, copy):
        pgn = client.get(f"{kept.get_absolute_url().rstrip('/')}.pgn").text
        assert '[White "Deleted player"]\n[Black "Bo"]' in pgn
    assert Review.objects.get(uploaded_tags__White="Adalind") == namesakes
    assert "Adalind" not in str(list(bo.result_set.values()))
