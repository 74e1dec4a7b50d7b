"""Waiting for the database costs no clock time, and setting the clock back lengthens no wait."""

from datetime import timedelta

import chess
import pytest
from django.db.models import F
from django.utils import timezone

from chess_app.games import hall_time
from chess_app.games.store import LoadedGame
from chess_app.games.timeouts import advance_clocks
from chess_app.lobby.presence import LASTS, online_ids
from chess_app.models import Game, HallTime, Presence, Review
from chess_app.reviews.queue import claim
from chess_app.rules import offers
from chess_app.tests.rows import account, an_upload, game_between, play
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.running.director import find_due
from gamehall.live import uptime

pytestmark = pytest.mark.django_db

HOUR = timedelta(hours=1)


@pytest.fixture
def clock(monkeypatch):
    """A list whose one item is the hall time."""
    now_ms = [0]
    monkeypatch.setattr(hall_time, "now_ms", lambda: now_ms[0])
    return now_ms


def clocks_at(now_ms):
    return [Game.objects.get().as_match().left_ms(color, now_ms) for color in chess.COLORS]


def move(match, now_ms):
    match.play(chess.WHITE, "g1f3", now_ms)


def test_a_move_that_waits_for_the_lock_costs_neither_player_time(clock):
    game = play(game_between(clock="60"), "e2e4 e7e5")
    clock[0] = 1000
    arrived = LoadedGame(game)
    clock[0] = 3000
    assert arrived.apply(move)
    assert clocks_at(3000) == [59_000, 60_000]


def test_a_move_that_waits_behind_an_offer_keeps_its_time(clock):
    play(game_between(clock="60"), "e2e4 e7e5")
    clock[0] = 59_000
    offering, moving = LoadedGame(Game.objects.get()), LoadedGame(Game.objects.get())
    clock[0] = 62_000
    assert offering.apply(lambda match, now_ms: offers.draw(match, chess.BLACK, True, now_ms))
    assert not moving.apply(move)
    assert LoadedGame(Game.objects.get(), retrying=moving).apply(move)
    assert clocks_at(62_000) == [1000, 60_000]


def test_a_break_runs_on_when_the_clock_is_set_back_to_before_the_servers_start(monkeypatch):
    began_ms = uptime.wall_ms()
    HallTime.objects.create(pk=1, time_ms=0, stamped_at_ms=began_ms)
    tournament = Tournament.objects.create(title="Open", next_round_ms=3000)
    monkeypatch.setattr(uptime, "up_for_ms", lambda: 60_000)
    found = []
    for second in range(4):
        monkeypatch.setattr(uptime, "wall_ms", lambda s=second: began_ms + 1000 * (s - 3600))
        found.append(find_due())
    assert found == [[], [], [], [tournament]]


def test_leases_and_presence_from_before_the_clock_was_set_back_are_over():
    review = an_upload()
    assert (claim(), claim()) == (review, None)
    Review.objects.update(lease_ends=F("lease_ends") + HOUR)
    Presence.objects.create(player_id=1, until=timezone.now() + LASTS + HOUR)
    assert (claim(), list(online_ids())) == (review, [])


def test_a_game_without_a_clock_keeps_hall_time_going_only_while_a_player_is_here():
    game = game_between()
    Game.objects.update(updated=timezone.now() - HOUR)
    advance_clocks()
    assert not HallTime.objects.exists()
    Presence.objects.create(player_id=game.black_id, until=timezone.now() + LASTS)
    advance_clocks()
    assert HallTime.objects.exists()


def test_the_sweep_goes_on_past_a_game_that_is_deleted_under_it(monkeypatch):
    games = [game_between(account(f"W{n}"), account(f"B{n}"), clock="60") for n in range(2)]
    for game in games:
        play(game, "e2e4 e7e5")
    HallTime.objects.update_or_create(pk=1, defaults={"time_ms": hall_time.now_ms() + 61_000})
    swept, store_timeout = [], LoadedGame.store_timeout

    def delete_the_first(loaded):
        swept.append(loaded.game.pk)
        if len(swept) == 1:
            Game.objects.filter(pk=loaded.game.pk).delete()
        return store_timeout(loaded)

    monkeypatch.setattr(LoadedGame, "store_timeout", delete_the_first)
    advance_clocks()
    assert Game.objects.get().reason
