"""Games and reviews in the database, where several servers may meet."""

from datetime import timedelta

import chess
import pytest
from django.apps import apps
from django.utils import timezone

from chess_app import hall_time, reviewer, reviews
from chess_app.expiry import expire
from chess_app.models import Game, HallTime, Review
from chess_app.rules.match import Match
from chess_app.rules.pgn_reader import split_games
from chess_app.scores import scoreboard
from chess_app.tables import Table
from chess_app.tests.rows import mate, new_game, won_game
from gamehall.refusal import Refused
from gamehall.results.models import Result, Standing

pytestmark = pytest.mark.django_db


def an_upload(player=None):
    return reviews.review_upload(split_games("1. e4 e5")[0], player)


def test_of_two_writers_the_second_is_turned_away():
    game = new_game()
    one, other = Table(game), Table(Game.objects.get())
    assert one.apply(lambda match, now_ms: match.play("e2e4", now_ms))
    assert not other.apply(lambda match, now_ms: match.play("d2d4", now_ms))
    assert Game.objects.get().moves == "e2e4"


def test_a_win_is_recorded_with_its_review_and_on_the_leaderboard():
    game = won_game()
    result = Result.objects.get()
    assert (result.score, result.link) == (1000, f"/chess/review/{game.key}/")
    assert result.summary == "Won against Level 2 · Easy"
    assert Standing.objects.get(board="chess", period="all", player=game.player).merit == 1000


def test_a_mate_whose_score_cannot_be_stored_is_not_stored_either(monkeypatch):
    def fail(_game):
        raise OSError

    monkeypatch.setattr("chess_app.tables.record_result", fail)
    with pytest.raises(OSError):
        mate(new_game())
    assert Game.objects.get().outcome == ""


def test_a_banned_players_scores_leave_the_scoreboard():
    player = won_game().player
    player.banned = True
    player.save()
    assert scoreboard(None) == []


def test_a_server_that_restarts_beside_another_leaves_the_clocks_alone(monkeypatch):
    def stamp(wall_ms, up_since_ms):
        monkeypatch.setattr(hall_time, "_wall_ms", lambda: wall_ms)
        monkeypatch.setattr(hall_time, "_UP_SINCE_MS", up_since_ms)
        return hall_time.stamp()

    HallTime.objects.create(pk=1, time_ms=0, stamped_at_ms=100_000)
    for second in range(101, 131):
        stamp(second * 1000, up_since_ms=0)
    assert stamp(130_500, up_since_ms=129_000) == 30_500
    assert stamp(190_000, up_since_ms=189_000) == 30_500


def test_a_review_has_one_worker_until_its_lease_ends():
    an_upload()
    first = reviewer.claim()
    assert reviewer.claim() is None
    Review.objects.update(lease_ends=timezone.now())
    second = reviewer.claim()
    assert not reviewer.store(first, [])
    assert reviewer.store(second, [])


def test_games_played_here_are_reviewed_before_uploads():
    upload, played = an_upload(), reviews.review_of(won_game())
    assert (reviews.report(upload)["ahead"], reviews.report(played)["ahead"]) == (1, 0)
    assert [reviewer.claim(), reviewer.claim()] == [played, upload]


def test_the_queue_of_uploads_is_limited_but_not_for_games_played_here():
    for _ in range(reviews.MAX_WAITING_UPLOADS):
        an_upload()
    with pytest.raises(Refused, match="Too many"):
        an_upload()
    assert reviews.review_of(won_game()).pk


def test_abandoned_games_and_old_uploads_expire_and_results_stay():
    fresh, stale, won = new_game(), new_game(), won_game()
    long_ago = timezone.now() - timedelta(days=31)
    Game.objects.exclude(pk=fresh.pk).update(updated=long_ago)
    an_upload()
    Review.objects.update(created=long_ago)
    expire()
    assert Game.objects.get(pk=stale.pk).reason == "abandoned"
    assert not Review.objects.exists()
    Game.objects.exclude(pk=fresh.pk).update(updated=long_ago)
    expire()
    assert set(Game.objects.all()) == {fresh, won}


def test_a_moderators_rename_reaches_games_and_their_reviews():
    game = won_game("Rude")
    reviews.review_of(game)
    game.player.name = "Polite"
    apps.get_app_config("chess_app").rename_player(game.player)
    assert Review.objects.get().tags["White"] == "Polite"


def test_a_player_can_take_their_games_along_or_delete_them():
    game, other = won_game(), new_game()
    Table(other).apply(Match.resign)
    reviews.review_of(game)
    an_upload(game.player)
    exported = apps.get_app_config("chess_app").export_player(game.player)
    [played], [uploaded] = exported["games"], exported["uploads"]
    assert split_games(played)[0].board().is_checkmate()
    assert split_games(uploaded)[0].board().peek() == chess.Move.from_uci("e7e5")
    game.player.delete()
    assert (list(Game.objects.all()), Review.objects.count()) == ([other], 0)
