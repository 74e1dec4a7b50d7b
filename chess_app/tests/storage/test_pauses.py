"""Games while a focus keeps one of their players out."""

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.db.models import F

from chess_app.games import actions
from chess_app.games.absence import mark_seen
from chess_app.games.pauses import resume_games
from chess_app.games.store import LoadedGame
from chess_app.live.game_state import game_state
from chess_app.models import Challenge, Game, HallTime
from chess_app.tests.rows import account, game_between, play, sit_down
from gamehall.refusal import Refused
from gamehall.results.models import Result

pytestmark = pytest.mark.django_db

AN_HOUR_MS = 3_600_000


def keep_out(player_id):
    apps.get_app_config("chess_app").pause_games({player_id})


def let_pass(ms):
    HallTime.objects.get_or_create(pk=1)
    HallTime.objects.update(time_ms=F("time_ms") + ms)


def afresh(game):
    return LoadedGame(Game.objects.get(pk=game.pk)).store_timeout()


def test_stockfish_waits_and_the_clock_stands_until_the_next_move(client):
    game = play(sit_down(client, clock="180"), "e2e4 e7e5")
    let_pass(30_000)
    keep_out(game.white_id)
    let_pass(AN_HOUR_MS)
    assert client.get("/chess/state").json()["clock"] == {"leftMs": 150_000, "running": False}
    play(afresh(game).game, "g1f3 b8c6")
    assert client.get("/chess/state").json()["clock"] == {"leftMs": 150_000, "running": True}


@pytest.mark.parametrize("clock", ["180", None])
def test_a_game_with_a_person_ends_without_a_result_and_no_other_does(clock):
    game = play(game_between(clock=clock), "e2e4 e7e5")
    other = game_between(game.black, account("Cy"), clock)
    keep_out(game.white_id)
    assert afresh(game).game.ending.result == "*"
    assert not Result.objects.exists()
    assert afresh(other).game.ending is None


def test_their_own_open_challenges_are_withdrawn(client):
    ada = account("Ada")
    client.force_login(ada.user)
    client.post("/chess/challenge/", {"to": "link", "color": "w", "clock": "600"})
    keep_out(ada.pk)
    assert Challenge.objects.get().status == Challenge.Status.CANCELED


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("moves", ["e2e4", "e2e4 e7e5 g1f3"])
def test_a_tournaments_game_stands_still_until_both_are_back(moves):
    game = play(game_between(clock="180", source=Game.Source.TOURNAMENT), moves)
    white, black = (game.pk, True), (game.pk, False)
    keep_out(game.white_id)
    let_pass(AN_HOUR_MS)
    keep_out(game.white_id)
    mark_seen([white, black])
    resume_games()
    assert "Paused for a lesson" in game_state(game.pk)["pause"]

    let_pass(AN_HOUR_MS)
    mark_seen([black])
    resume_games()
    with pytest.raises(Refused, match="Paused"):
        async_to_sync(actions.move)(game.key, game.black_id, "b8c6")
    with pytest.raises(Refused, match="not been away"):
        async_to_sync(actions.claim_victory)(game.key, game.black_id)

    mark_seen([white])
    resume_games()
    loaded = afresh(game)
    assert (loaded.match.black.budget_ms, loaded.game.is_paused) == (180_000, False)
    assert loaded.match.deadline_ms > loaded.now_ms
