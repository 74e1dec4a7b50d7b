"""Games in the database, where several servers may meet."""

from datetime import timedelta

import chess
import pytest
from django.apps import apps
from django.utils import timezone

from chess_app.games import hall_time
from chess_app.games.queries import latest_solo_game
from chess_app.games.scores import scoreboard
from chess_app.games.store import LoadedGame
from chess_app.models import Game, HallTime, Review
from chess_app.rules.pgn.reader import split_games
from chess_app.tests.rows import an_upload, mate, new_game, play, resign, reviewed, won_game
from gamehall.live import uptime
from gamehall.results.models import Result, Standing

pytestmark = pytest.mark.django_db

CHESS = apps.get_app_config("chess_app")


def test_of_two_writers_the_second_is_turned_away():
    game = new_game()
    one, other = LoadedGame(game), LoadedGame(Game.objects.get())
    assert one.apply(lambda match, now_ms: match.play(chess.WHITE, "e2e4", now_ms))
    assert not other.apply(lambda match, now_ms: match.play(chess.WHITE, "d2d4", now_ms))
    assert Game.objects.get().moves == "e2e4"


def test_a_win_is_recorded_with_its_review_and_on_the_leaderboard():
    game = won_game()
    result = Result.objects.get()
    assert (result.score, result.link) == (1000, f"/chess/review/{game.key}/")
    assert result.summary == "Won against Level 2 · Easy"
    assert result.summary_phrase["code"] == "chess.won"
    assert Standing.objects.get(board="chess", period="all", player=game.player).merit == 1000


def test_a_mate_whose_score_cannot_be_stored_is_not_stored_either(monkeypatch):
    def fail(*_):
        raise OSError

    monkeypatch.setattr("chess_app.games.store.record_results", fail)
    with pytest.raises(OSError):
        mate(new_game())
    assert Game.objects.get().outcome == ""


def test_a_banned_players_scores_leave_the_scoreboard():
    player = won_game().player
    player.banned = True
    player.save()
    assert scoreboard(None) == []


@pytest.mark.parametrize(
    ("up_since_ms", "wall_ms", "expected_ms"),
    [(0, 5_900, 1_000), (5_500, 5_900, 100), (0, 15_000, 100), (0, 4_000, 100)],
    ids=["up", "restarted", "unable to write", "wall clock set back"],
)
def test_hall_time_passes_only_while_a_server_is_up(monkeypatch, up_since_ms, wall_ms, expected_ms):
    HallTime.objects.create(pk=1, time_ms=100, stamped_at_ms=5_000)
    monkeypatch.setattr(uptime, "wall_ms", lambda: wall_ms)
    monkeypatch.setattr(uptime, "up_for_ms", lambda: wall_ms - up_since_ms)
    assert hall_time.now_ms() == expected_ms


def test_a_server_that_restarts_beside_another_leaves_the_clocks_alone(monkeypatch):
    def heartbeat(wall_ms, up_since_ms):
        monkeypatch.setattr(uptime, "wall_ms", lambda: wall_ms)
        monkeypatch.setattr(uptime, "up_for_ms", lambda: wall_ms - up_since_ms)
        return hall_time.heartbeat()

    HallTime.objects.create(pk=1, time_ms=0, stamped_at_ms=100_000)
    for second in range(101, 131):
        heartbeat(second * 1000, up_since_ms=0)
    assert heartbeat(130_500, up_since_ms=129_000) == 30_500
    assert heartbeat(190_000, up_since_ms=189_000) == 30_500


def test_abandoned_games_and_old_uploads_expire_and_results_stay():
    fresh, stale, won = new_game(), new_game(), won_game()
    long_ago = timezone.now() - timedelta(days=31)
    Game.objects.exclude(pk=fresh.pk).update(updated=long_ago)
    an_upload()
    Review.objects.update(created=long_ago)
    CHESS.prune()
    assert Game.objects.get(pk=stale.pk).reason == "abandoned"
    assert not Review.objects.exists()
    Game.objects.exclude(pk=fresh.pk).update(updated=long_ago)
    CHESS.prune()
    assert set(Game.objects.all()) == {fresh, won}


def test_a_player_can_take_their_games_along_or_delete_them():
    game, other = won_game(), new_game()
    resign(other)
    reviewed(game)
    an_upload(game.player)
    [exported] = CHESS.export_players([game.player])
    [played], [uploaded] = exported["games"], exported["uploads"]
    assert split_games(played)[0].board().is_checkmate()
    assert split_games(uploaded)[0].board().peek() == chess.Move.from_uci("e7e5")
    game.player.delete()
    assert (list(Game.objects.all()), Review.objects.count()) == ([other], 0)


def test_a_guest_who_takes_their_history_along_plays_on_in_the_game_of_this_device():
    here, elsewhere = new_game("Guest"), new_game("Account")
    CHESS.merge_player(here.player, elsewhere.player)
    Game.objects.update(white=elsewhere.player)
    assert Game.objects.get(pk=elsewhere.pk).reason == "abandoned"
    assert latest_solo_game(elsewhere.player) == here
    mate(Game.objects.get(pk=here.pk))
    assert latest_solo_game(elsewhere.player) == here


def test_the_lobby_is_told_of_a_running_game_only():
    game = play(new_game(), "e2e4")
    assert CHESS.resume_url(game.player) == "/game"
    assert CHESS.resume_url(won_game().player) == ""
