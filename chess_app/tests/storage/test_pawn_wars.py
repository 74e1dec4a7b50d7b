"""Pawn wars among all else that stores, lists or reads games."""

import chess
import pytest
from django.contrib.auth.models import User

from chess_app.games.queries import refuse_help_while_playing
from chess_app.games.starting import create_game
from chess_app.live.lobby_state import inbox_state, lobby_state
from chess_app.lobby import challenges
from chess_app.models import Game, Review
from chess_app.pawn_wars.games import start_or_resume
from chess_app.pawn_wars.tasks import KEYS, PawnWarTasks
from chess_app.puzzles.finding import count_games_to_come
from chess_app.rules.terms import Terms
from chess_app.rules.variants import PAWN_WARS
from chess_app.tests.rows import account, game_between, play, resign, won_game
from gamehall.identity.models import Player
from gamehall.refusal import Refused
from gamehall.results.models import Result

pytestmark = pytest.mark.django_db

PAGE = "/chess/learn/pawn-wars/"
WHITE_WINS = "a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3 b7b8q"
TERMS = Terms(start_fen=PAWN_WARS.start_fen)


def against(player, level=1):
    return start_or_resume(player, PAWN_WARS.levels[level])


def between(white=None, black=None):
    return game_between(white, black, start_fen=PAWN_WARS.start_fen)


@pytest.fixture
def ada(client):
    player = account("Ada")
    client.force_login(player.user)
    return player


def test_a_new_visitor_begins_with_one_request_and_the_same_again_resumes(client):
    first, again, harder = (
        client.post(f"{PAGE}start", {"level": n})["Location"] for n in (1, 1, 2)
    )
    assert first == again != harder
    assert Player.objects.get().name.startswith("Pawn ")
    assert client.get(first).context["state"]["seats"]["b"]["name"] == "Computer level 1"


@pytest.mark.parametrize("level", ["", "0", "4", "one"])
def test_a_level_that_does_not_exist_is_refused(client, level):
    assert client.post(f"{PAGE}start", {"level": level}).status_code == 400
    assert not Player.objects.exists()


def test_the_page_advises_the_first_level_that_is_not_beaten(client, ada):
    play(against(ada), WHITE_WINS)
    assert client.get(PAGE).context["advised"] == "2"
    assert client.get(f"{PAGE}?task=1").context["advised"] == "2"
    assert client.get(f"{PAGE}?task=3").context["advised"] == "3"


def test_a_win_leaves_no_result_review_puzzle_or_tally(client, ada):
    games = [play(game, WHITE_WINS) for game in (against(ada), between(ada))]
    assert [(game.reason, game.winner, game.score) for game in games] == [("across", "w", None)] * 2
    assert not Result.objects.exists()
    assert count_games_to_come(ada) == 0
    assert client.get(f"/chess/review/{games[0].key}/").status_code == 404
    assert not Review.objects.exists()
    history = client.get("/chess/history/")
    assert not any(tally for _, _, tally in history.context["levels"])
    assert all(f'href="{game.live_url}"' in history.text for game in games)


def test_its_pgn_names_the_variant(client, ada):
    pgn = client.get(f"/chess/review/{play(against(ada), WHITE_WINS).key}.pgn").text
    for part in ('[Variant "Pawn wars"]', '[Black "Computer level 1"]', "5. b8=Q 1-0"):
        assert part in pgn


def test_the_admin_shows_it(client, ada):
    game = play(against(ada), WHITE_WINS)
    client.force_login(User.objects.create_superuser("root"))
    assert "a pawn got across" in client.get("/admin/chess_app/game/").text
    assert "b8=Q" in client.get(f"/admin/chess_app/game/{game.pk}/change/").text


def test_each_variant_is_played_at_its_own_address(client):
    war, game = between(), game_between(account("Cy"), account("Di"))
    assert client.get(f"/chess/game/{war.key}/").url == f"{PAGE}{war.key}/"
    assert client.get(f"{PAGE}{game.key}/").url == f"/chess/game/{game.key}/"


def test_the_lists_name_it_and_its_rematch_is_a_pawn_war():
    game = between()
    assert [one["terms"] for one in lobby_state()["games"]] == ["No clock · Pawn wars"]
    challenges.rematch(play(game, WHITE_WINS), game.black)
    [offered] = inbox_state(game.white_id)["incoming"]
    assert offered["terms"] == "No clock · Pawn wars · You play Black"
    challenges.rematch(game, game.white)
    assert Game.objects.running().get().variant is PAWN_WARS


@pytest.mark.parametrize("extra", [{"rated": "1"}, {"fen": chess.STARTING_FEN}, {"variant": "x"}])
def test_a_challenge_that_cannot_be_a_pawn_war_is_refused(client, ada, extra):
    fields = {"to": "link", "color": "r", "variant": "pawnWars"}
    assert client.post("/chess/challenge/", fields | extra).status_code == 400
    assert client.post("/chess/challenge/", fields).status_code == 200


def test_a_bot_gets_none_by_challenge_by_link_or_against_the_computer(ada):
    bot = account("Bot", is_bot=True, owner=ada)
    link = challenges.offer(ada, TERMS)
    for attempt in (
        lambda: challenges.offer(ada, TERMS, opponent=bot),
        lambda: challenges.accept(link.key, bot),
        lambda: create_game(bot, PAWN_WARS.levels[1], TERMS, source=Game.Source.PAWN_WARS),
    ):
        with pytest.raises(Refused, match="Bots"):
            attempt()
    assert challenges.accept(link.key, account("Bo"))


def test_the_tasks_count_wins_at_their_level_and_games_played_out(django_assert_num_queries):
    ada, bo, cy = map(account, ("Ada", "Bo", "Cy"))
    won_game(player=cy, level=1)
    resign(play(against(ada), "e2e4 e7e5"))
    play(against(ada), WHITE_WINS)
    Game.objects.filter(pk=play(against(ada, 2), WHITE_WINS).pk).update(practice=True)
    play(against(bo, 3), "e2e4")
    play(between(ada, bo), WHITE_WINS)
    resign(play(between(bo, cy), "e2e4 e7e5"))
    with django_assert_num_queries(1):
        attempts = PawnWarTasks().attempts(KEYS, [ada.pk, bo.pk, cy.pk])
    assert {key: (one.is_done, one.has_star, one.detail) for key, one in attempts.items()} == {
        (ada.pk, "1"): (True, True, "won 1 of 2 games"),
        (ada.pk, "2"): (True, False, "won 1 of 1 game"),
        (bo.pk, "3"): (False, False, ""),
        (ada.pk, "person"): (True, True, "won 1 of 1 game"),
        (bo.pk, "person"): (True, False, "won 0 of 2 games"),
        (cy.pk, "person"): (False, False, "won 1 of 1 game"),
    }


def test_a_pawn_war_that_was_left_running_keeps_no_review_or_hint_from_its_players(ada):
    between(ada, account("Bo"))
    refuse_help_while_playing(ada.pk)
    game_between(ada, account("Cy"))
    with pytest.raises(Refused, match="game with a person"):
        refuse_help_while_playing(ada.pk)
