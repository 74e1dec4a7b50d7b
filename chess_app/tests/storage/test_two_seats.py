"""What a game between people leaves behind, and what becomes of it with its players."""

import io

import chess.pgn
import pytest
from django.apps import apps
from django.contrib.auth.models import User

from chess_app.games.store import LoadedGame, game_ended
from chess_app.models import Game, Rating, RatingChange
from chess_app.ratings import ratings_of
from chess_app.tests.rows import account, an_upload, game_between, mate, play, resign, sit_down
from gamehall.identity.models import Player
from gamehall.personal_data.bans import set_banned
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.merging import give_to_account
from gamehall.refusal import Refused
from gamehall.results.models import Result

pytestmark = pytest.mark.django_db

CHESS = apps.get_app_config("chess_app")


def test_a_game_ends_once_whoever_tries_again():
    game, heard = play(game_between(rated=True), "e2e4 e7e5"), []

    def listen(game, **_):
        heard.append(game.ending.result)

    game_ended.connect(listen)
    rival = LoadedGame(Game.objects.get())
    resign(game, chess.BLACK)
    assert not rival.apply(lambda match, now_ms: match.resign(chess.WHITE, now_ms))
    assert heard == ["1-0"]
    assert [str(one) for one in ratings_of(game.player_ids).values()] == ["1662?", "1338?"]
    assert [one.summary for one in Result.objects.order_by("player")] == [
        "Won a rated game",
        "Lost a rated game",
    ]
    assert RatingChange.objects.count() == 2


def test_a_casual_game_and_one_that_never_began_change_no_rating():
    game = mate(game_between())
    resign(play(game_between(game.white, game.black, rated=True), "e2e4"))
    assert not Rating.objects.exists()


def test_the_pgn_has_clocks_and_ratings(client):
    game = mate(game_between(clock="180+2", rated=True))
    read = chess.pgn.read_game(io.StringIO(client.get(f"/chess/review/{game.key}.pgn").text))
    assert [node.clock() for node in read.mainline()] == [180, 180, 182, 182, 184, 184, 186]
    tags = [read.headers[name] for name in ("White", "Black", "TimeControl", "WhiteRatingDiff")]
    assert tags == ["Ada", "Bo", "180+2", "+162"]


def test_a_deleted_players_opponent_keeps_their_games_and_wins_the_running_one(client):
    over = mate(game_between(rated=True))
    ada, bo = over.white, over.black
    running = play(game_between(ada, bo, rated=True), "e2e4 e7e5")
    delete_player(ada)
    running.refresh_from_db()
    assert (running.reason, running.winner) == ("left", "b")
    assert (Result.objects.count(), RatingChange.objects.get().player) == (2, bo)
    assert '[White "Deleted player"]' in client.get(f"/chess/review/{over.key}.pgn").text
    delete_player(bo)
    assert not Game.objects.exists()


def test_a_banned_players_name_leaves_the_opponents_history_and_the_review(client):
    game = mate(game_between(account("Rude")))
    client.force_login(game.black.user)
    paths = ["/chess/history/", game.get_absolute_url(), f"/chess/review/{game.key}.pgn"]
    assert all("Rude" in client.get(path).text for path in paths)
    set_banned(game.white, True)
    assert not any("Rude" in client.get(path).text for path in paths)


def test_a_guest_takes_their_seat_along_unless_it_faces_their_own_account():
    guest, ada = Player.objects.create(name="Guest"), account("Ada")
    against_bo, against_self = game_between(guest), game_between(guest, ada)
    give_to_account(guest, User.objects.get(username="Ada").pk)
    assert Game.objects.running().get(white=ada) == against_bo
    assert Game.objects.get(pk=against_self.pk).reason == "aborted"


@pytest.mark.django_db(transaction=True)
def test_no_hint_and_no_new_review_while_a_game_with_a_person_runs(client):
    player = sit_down(client).player
    game = game_between(player)
    assert client.post("/chess/hint")["X-Refusal"] == "noHelp"
    with pytest.raises(Refused, match="no hints or new reviews"):
        an_upload(player)
    assert client.get(game.get_absolute_url()).status_code == 404
    assert CHESS.resume_url(player) == game.live_url
    resign(game)
    assert an_upload(player)


def test_the_class_table_shows_ratings_in_one_query(django_assert_num_queries):
    game, idle = mate(game_between(rated=True)), account("Idle")
    with django_assert_num_queries(1):
        [column] = CHESS.class_columns([*game.player_ids, idle.pk])
    assert column.values == {game.white_id: "1662?", game.black_id: "1338?"}
