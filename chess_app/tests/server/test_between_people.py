"""Games between people, through the routes and the socket that their pages use."""

import io

import chess.pgn
import pytest

from chess_app.lobby.challenges import MAX_OPEN_FOR_A_PLAYER
from chess_app.tests.driving import begin
from chess_app.tests.people import FOOLS_MATE, Person, Tab, stored_state, take_turns
from testkit.server import post_form
from testkit.sockets import BareSocket
from testkit.waiting import wait_until


@pytest.fixture(scope="module")
def hall(start_shared_hall):
    return start_shared_hall(env={"GAMEHALL_CHESS_ABSENCE_S": "1"})


@pytest.fixture
def ada(hall):
    return Person(hall, "Ada", has_account=True)


@pytest.fixture
def bo(hall):
    return Person(hall, "Bo", has_account=True)


def test_a_rated_game_is_watched_rated_exported_and_played_again(hall, ada, bo):
    key = ada.begin(bo, rated="1", clock="180+2")
    with ada.sit(key) as white, bo.sit(key) as black, Tab(hall, key) as spectator:
        take_turns(white, black, FOOLS_MATE)
        assert spectator.ending()["text"] == "Black wins by checkmate"
        changes = [seat["ratingChange"][0] for seat in spectator.state["seats"].values()]
        assert changes == ["\N{MINUS SIGN}", "+"]
        assert white.order("rematch", True) is black.order("rematch", True) is None
        rematch = white.until(lambda s: (s["rematch"] or {}).get("status") == "accepted")["rematch"]
    again = stored_state(hall, rematch["url"].split("/")[-2])
    assert (again["seats"]["w"]["name"], again["rated"]) == ("Bo", True)

    game = chess.pgn.read_game(io.StringIO(hall.client().get(f"/chess/review/{key}.pgn").text))
    assert (game.headers["White"], game.headers["TimeControl"]) == ("Ada", "180+2")
    assert all(0 < node.clock() <= 182 for node in game.mainline())
    assert f"/chess/ratings/{bo.id}/" in ada.client.get("/chess/ratings/").text
    assert "The rating went from 1500 to 1" in ada.client.get(f"/chess/ratings/{bo.id}/").text


@pytest.mark.parametrize(
    "order",
    [
        ("move", "e2e4", 0),
        ("resign",),
        ("abort",),
        ("draw", True, 0),
        ("takeback", True, 0),
        ("claim",),
    ],
    ids=lambda order: order[0],
)
def test_nobody_acts_for_someone_else(hall, order):
    key = Person(hall).begin(Person(hall, "Bo"))
    with Person(hall, "Cy").sit(key) as stranger, Tab(hall, key) as spectator:
        assert stranger.order(*order) == spectator.order(*order) == "forbidden"
    state = stored_state(hall, key)
    assert (state["moves"], state["ending"], state["drawOffer"]) == ([], None, "")


def test_an_order_acts_only_in_the_position_that_it_was_meant_for(ada, bo):
    key = ada.begin(bo)
    with ada.sit(key) as white, bo.sit(key) as black:
        assert black.order("move", "e2e4", 0) == "outOfTurn"
        take_turns(white, black, "e2e4 e7e5")
        assert white.order("move", "g1f3", 0) == white.order("draw", True, 1) == "stale"
        assert white.order("takeback", True, 2) is black.order("takeback", True, 2) is None
        assert black.order("takeback", True, 2) == "stale"


def test_a_rematch_can_be_declined_or_withdrawn(ada, bo):
    key = ada.begin(bo)
    with ada.sit(key) as white, bo.sit(key) as black:
        white.order("resign")
        white.order("rematch", True)
        black.order("rematch", False)
        white.until(lambda state: (state["rematch"] or {}).get("status") == "declined")
        white.order("rematch", True)
        white.until(lambda state: state["rematch"]["status"] == "open")
        white.order("rematch", False)
        white.until(lambda state: state["rematch"] is None)


def test_the_server_flags_a_player_while_nobody_is_connected(hall, ada, bo):
    key = ada.begin(bo, clock="1")
    with ada.sit(key) as white, bo.sit(key) as black:
        take_turns(white, black, "e2e4 e7e5")
    ended = "select reason, winner from chess_app_game where key = ? and reason != ''"
    assert wait_until(lambda: hall.sql(ended, key)) == [("time", "b")]


def test_the_win_can_be_claimed_from_someone_who_has_left(ada, bo):
    key = ada.begin(bo)
    with ada.sit(key) as white:
        with bo.sit(key) as black:
            take_turns(white, black, "e2e4 e7e5")
        wait_until(lambda: white.order("claim") is None, every_s=0.3)
        assert white.ending()["text"] == "White wins: Black left the game"


def test_there_is_no_help_during_a_game_with_a_person(ada, bo):
    begin(ada.client).raise_for_status()
    key = ada.begin(bo)
    assert ada.client.post("/chess/hint").headers["X-Refusal"] == "noHelp"
    assert "new reviews until your game" in ada.post("/chess/review/", pgn="1. e4 *").text
    assert ada.client.get(f"/chess/review/{key}.json").status_code == 404
    assert ada.client.post("/move", content="e2e4").status_code == 200


def test_the_lobby_shows_who_is_here_and_pairs_two_who_want_the_same(hall, ada, bo):
    with ada.follow(inbox=True) as waiting, bo.follow(lobby=True) as lobby:
        key = ada.challenge("anyone", clock="420+7", color="r")
        while not (shown := lobby.expect("lobby")[0])["seeks"]:
            pass
        assert ada.id in [person["id"] for person in shown["people"]]
        assert shown["seeks"][0]["terms"] == "7+7 · Casual game"
        assert bo.challenge("anyone", clock="420+7") == key
        while not (games := waiting.expect("inbox")[0]["games"]):
            pass
    assert games[0]["url"] == f"/chess/game/{key}/"
    assert stored_state(hall, key)["seats"]["w"]["name"] == "Bo"


@pytest.mark.parametrize(
    ("terms", "status", "code"),
    [
        ({"to": "everybody"}, 400, "invalidArgument"),
        ({"to": 10**17}, 404, "notFound"),
        ({"color": "green"}, 400, "invalidArgument"),
        ({"clock": "0+0"}, 400, "badClock"),
        ({"clock": "", "opponent_clock": "60"}, 400, "badClock"),
        ({"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}, 400, "badFen"),
        ({"rated": "1"}, 400, "notRatable"),
    ],
)
def test_a_bad_challenge_is_told_why(hall, terms, status, code):
    guest = Person(hall)
    guest.client.headers["Accept"] = "application/problem+json"
    answer = guest.offer(**terms)
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_open_challenges_have_a_limit_for_each_player(hall):
    flooder = Person(hall)
    statuses = [flooder.offer().status_code for _ in range(MAX_OPEN_FOR_A_PLAYER + 1)]
    assert statuses == [200] * MAX_OPEN_FOR_A_PLAYER + [429]
    assert Person(hall).offer().status_code == 200


def test_a_banned_player_is_closed_out_and_no_longer_named(hall, ada, bo):
    key = ada.begin(bo)
    with ada.sit(key) as white, bo.sit(key) as black:
        ban = {"action": "ban", "_selected_action": ada.id}
        post_form(hall.admin_client(), "/admin/gamehall/player/", ban)
        assert white.expect("serverCloses")[0]["code"] == "banned"
        black.until(lambda state: state["seats"]["w"]["name"] == "White")


def test_an_unknown_game_has_no_socket(hall):
    with BareSocket(hall, "/chess/socket.io/?game=nothing") as socket:
        assert "notFound" in socket.answer
