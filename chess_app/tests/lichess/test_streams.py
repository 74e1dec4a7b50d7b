"""What opens, keeps and ends a stream, on both servers."""

from contextlib import ExitStack

import psutil
import pytest

from chess_app.tests.lichess.programs import Program, client_of, raw_stream, refused
from gamehall.sockets.streams import MAX_OPEN_FOR_A_PLAYER
from testkit.server import post_form
from testkit.waiting import wait_until

MAX_SOCKETS = MAX_OPEN_FOR_A_PLAYER + 1


@pytest.fixture(scope="module")
def hall(start_shared_hall, server_name):
    env = {"GAMEHALL_MAX_SOCKETS_PER_ADDRESS": str(MAX_SOCKETS)}
    return start_shared_hall("--members-only", server=server_name, env=env)


def status_of_a_stream(program):
    with program.http.stream("GET", "/api/stream/event") as answer:
        return answer.status_code


def test_streams_count_against_their_player_and_as_sockets(hall):
    looper, ada = Program(hall), Program(hall)
    with ExitStack() as streams:
        for _ in range(MAX_OPEN_FOR_A_PLAYER):
            streams.enter_context(raw_stream(looper))
        with refused(429, "too many connections"):
            next(looper.board.stream_incoming_events())
        streams.enter_context(raw_stream(ada))
        with refused(429, "too many connections"):
            next(ada.board.stream_incoming_events())
    wait_until(lambda: status_of_a_stream(looper) == 200)


def test_a_stream_holds_no_thread(hall):
    program, server = Program(hall), psutil.Process(hall.process.pid)
    before = server.num_threads()
    with ExitStack() as streams:
        for _ in range(40):
            streams.enter_context(raw_stream(program))
        assert server.num_threads() < before + 20


def test_a_quiet_stream_has_empty_lines_and_a_games_begins_with_the_game(hall):
    ada, bo = Program(hall), Program(hall)
    with raw_stream(ada, f"/api/bot/game/stream/{ada.begin(bo)}") as lines:
        assert next(lines)["type"] == "gameFull"
        assert next(lines) is None


def test_a_stranger_is_refused_in_this_apis_form(hall):
    ada, stranger = Program(hall), client_of(hall, "")
    game = ada.begin(Program(hall))
    for ask in (
        lambda: stranger.users.get_public_data(ada.id),
        lambda: stranger.games.export(game),
        lambda: stranger.oauth.test_tokens(ada.key),
        lambda: next(stranger.bots.get_online_bots()),
    ):
        with refused(401, "members"):
            ask()
    assert ada.client.oauth.test_tokens(ada.key)[ada.key]["userId"] == ada.id


@pytest.mark.parametrize("how", ["revoke", "ban"])
def test_a_revoked_key_or_a_ban_ends_its_streams_and_no_other(hall, how):
    ada, bo = Program(hall), Program(hall)
    game = ada.begin(bo)
    events, states, others = ada.events(), ada.follow(game), bo.events()
    assert events.next()["type"] == others.next()["type"] == "gameStart"
    if how == "ban":
        chosen = {"action": "ban", "_selected_action": ada.player_id}
        post_form(hall.admin_client(), "/admin/gamehall/player/", chosen)
    else:
        hall.sql("delete from gamehall_key where id = ?", ada.key_id)
    for stream in (events, states):
        while stream.next():
            pass
    with refused(401):
        ada.board.make_move(game, "e2e4")
    assert bo.client.oauth.test_tokens(ada.key) == {ada.key: None}
    Program(hall).challenge(bo)
    assert others.until(type="challenge")


def test_a_shutdown_ends_streams_in_good_order_and_the_game_goes_on(hall):
    ada, bo = Program(hall), Program(hall)
    events = Program(hall).events()
    game = ada.begin(bo, clock_limit=60)
    ada.board.make_move(game, "e2e4")
    states = bo.follow(game)
    assert hall.stop() == 0
    assert (events.next(), states.next()) == (None, None)
    assert "ERROR" not in hall.log
    hall.start()
    assert bo.follow(game).full["state"]["moves"] == "e2e4"
