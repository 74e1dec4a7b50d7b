import pytest
from django.utils import timezone

from chess_app.games import starting
from chess_app.lobby import challenges
from chess_app.lobby.challenges import accept, cancel, decline, offer, rematch
from chess_app.lobby.presence import LASTS
from chess_app.lobby.seeks import seek
from chess_app.models import Challenge, Game, Presence
from chess_app.rules.clock import TimeControl
from chess_app.rules.terms import Terms
from chess_app.tests.rows import account, game_between, resign
from gamehall.identity.models import Player
from gamehall.refusal import Refused

pytestmark = pytest.mark.django_db

BLITZ = Terms(TimeControl(180, 2))


def here(name, **fields):
    player = account(name, **fields)
    Presence.objects.create(player_id=player.pk, until=timezone.now() + LASTS)
    return player


def code_of(action, *arguments, **more):
    with pytest.raises(Refused) as refused:
        action(*arguments, **more)
    return refused.value.code


def test_a_game_gets_its_challenges_key_and_each_side_its_clock():
    ada, bo = account("Ada"), Player.objects.create(name="Bo")
    challenge = offer(ada, Terms(TimeControl(60), TimeControl(300, 3)), color="b")
    game = accept(challenge.key, bo)
    assert (game.key, len(game.key), game.key.isalnum()) == (challenge.key, 8, True)
    assert (game.white, game.white_control) == (bo, "300+3")
    assert (game.black, game.black_control) == (ada, "60")


def test_accepting_twice_makes_one_game_and_a_second_taker_is_told():
    ada, bo, cy = map(account, ("Ada", "Bo", "Cy"))
    key = offer(ada, BLITZ).key
    assert accept(key, bo) == accept(key, bo) == Game.objects.get()
    assert code_of(accept, key, cy) == code_of(cancel, key, ada) == "challengeClosed"


def test_nobody_answers_or_withdraws_for_someone_else():
    ada, bo, cy = map(account, ("Ada", "Bo", "Cy"))
    key = offer(ada, BLITZ, opponent=bo).key
    assert {code_of(action, key, cy) for action in (accept, decline, cancel)} == {"notFound"}
    assert code_of(accept, key, ada) == code_of(offer, ada, BLITZ, opponent=ada) == "ownChallenge"
    decline(key, bo)
    decline(key, bo)
    assert code_of(accept, key, bo) == "challengeClosed"


def test_guests_and_mixed_pairs_of_people_and_bots_are_not_rated():
    ada, bot = account("Ada"), account("Bot", is_bot=True)
    guest, rated = Player.objects.create(name="Guest"), Terms(rated=True)
    assert code_of(offer, guest, rated) == code_of(offer, ada, rated, opponent=bot) == "notRatable"
    key = offer(ada, rated).key
    assert code_of(accept, key, guest) == code_of(accept, key, bot) == "notRatable"


def test_seeks_pair_up_when_they_fit_and_their_players_are_here():
    seek(account("Away"), BLITZ)
    seek(here("Bot", is_bot=True), BLITZ)
    seek(here("Slow"), Terms(TimeControl(600)))
    ada, bo = here("Ada"), here("Bo")
    seek(ada, Terms())
    waiting = seek(ada, BLITZ)
    assert not Game.objects.exists()
    assert seek(bo, BLITZ, color="w") == waiting
    assert Game.objects.values_list("white", "black").get() == (bo.pk, ada.pk)
    assert not Challenge.objects.open().filter(challenger__in=[ada, bo]).exists()


def test_a_rematch_swaps_colours_and_keeps_each_players_clock():
    game = game_between(clock="60", second_control=TimeControl(300))
    assert code_of(rematch, game, game.white) == "noRematch"
    resign(game)
    assert rematch(game, game.black) == rematch(game, game.black)
    assert Game.objects.count() == 1
    again = Game.objects.get(key=rematch(game, game.white).key)
    assert (again.white, again.white_control, again.black_control) == (game.black, "300", "60")
    assert rematch(game, game.white).key == again.key


def test_a_players_challenges_and_games_are_capped_and_a_classmates_are_not():
    ada, bo, cy = map(account, ("Ada", "Bo", "Cy"))
    keys = [offer(ada, BLITZ).key for _ in range(challenges.MAX_OPEN_FOR_A_PLAYER)]
    assert code_of(offer, ada, BLITZ) == "tooManyRequests"
    for key in keys[: starting.MAX_RUNNING_FOR_A_PLAYER]:
        accept(key, bo)
    assert code_of(accept, offer(cy, BLITZ).key, ada) == "tooManyRequests"
    assert accept(offer(cy, BLITZ).key, account("Di"))


def test_a_challenge_runs_out():
    key = offer(account("Ada"), BLITZ).key
    Challenge.objects.update(created=timezone.now() - challenges.OPEN_FOR)
    challenges.expire_challenges()
    assert code_of(accept, key, account("Bo")) == "challengeClosed"
