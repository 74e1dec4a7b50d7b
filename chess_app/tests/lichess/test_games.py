import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import chess
import chess.pgn
import pytest

from chess_app.lichess.events import states_between
from chess_app.lichess.vocabulary import STATUS_IDS, status_of
from chess_app.pawn_wars.tasks import PLAYED_OUT
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.tests.lichess.programs import FOOLS_MATE, Program, refused, strong_moves, take_turns


@pytest.fixture
def ada(hall):
    return Program(hall)


@pytest.fixture
def bo(hall):
    return Program(hall, "Bo")


def first_legal(board):
    return next(iter(board.legal_moves))


def test_two_bots_play_a_rated_game_to_mate(hall):
    strong, weak = (Program(hall, name, is_bot=True) for name in ("Strong", "Weak"))
    game = strong.begin(weak, rated=True, clock_limit=600, clock_increment=5)
    with strong_moves() as best, ThreadPoolExecutor() as pool:
        lost = pool.submit(weak.play_out, game, first_legal)
        last = strong.play_out(game, best)
    assert last == lost.result()
    assert (last["status"], last["winner"]) == ("mate", "white")

    pgn = chess.pgn.read_game(io.StringIO(weak.client.games.export(game, as_pgn=True)))
    assert [move.uci() for move in pgn.mainline_moves()] == last["moves"].split()
    assert (pgn.headers["White"], pgn.headers["Result"]) == (strong.name, "1-0")
    assert pgn.end().clock() == pytest.approx(last["wtime"].total_seconds(), abs=1)
    exported = weak.client.games.export(game)
    assert exported["moves"].split() == [node.san() for node in pgn.mainline()]
    loser = exported["players"]["black"]
    assert loser["user"] == {"id": weak.id, "name": weak.name, "title": "BOT"}
    assert (loser["rating"], loser["ratingDiff"] < 0) == (1500, True)
    assert exported["clock"] == {"initial": 600, "increment": 5, "totalTime": 800}


def test_an_export_holds_what_is_asked_for(ada, bo):
    game = ada.begin(bo, clock_limit=60)
    take_turns(game, ada, bo, "e2e4")

    def export(accept="*/*", **params):
        return ada.http.get(f"/game/export/{game}", params=params, headers={"Accept": accept})

    assert export(tags=False).text == "1. e4 { [%clk 0:01:00] } *\n"
    assert export(tags=False, clocks=False).text == "1. e4 *\n"
    assert export(moves=False).text + export(tags=False).text == export().text
    whole = export("application/json", pgnInJson=True).json()
    assert (whole["moves"], whole["clocks"], whole["pgn"]) == ("e4", [6000], export().text)
    bare = export("application/json, */*;q=0.1", moves=False, clocks=False).json()
    assert whole.keys() - bare.keys() == {"moves", "clocks", "pgn"}


def test_a_side_without_a_player_and_a_game_without_a_clock_have_no_nulls(hall, ada, bo):
    solo = ada.client.challenges.create_ai(level=1, color="white")
    assert (solo["player"], solo["turns"]) == ("white", 0)
    assert solo["opponent"] == {"id": None, "username": "Stockfish level 1", "ai": 1}
    [ongoing] = ada.client.games.get_ongoing()
    assert (ongoing["opponent"]["id"], ongoing["secondsLeft"]) == ("~ai", 2_147_483)
    assert "clock" not in ada.follow(solo["id"]).full

    game = ada.begin(bo)
    ada.board.resign_game(game)
    hall.sql("update chess_app_game set black_id = null where key = ?", game)
    hall.sql("update gamehall_result set hidden = true where uid = ?", f"chess:{game}:w")
    new = {"rating": 1500, "provisional": True}
    assert ada.client.games.export(game)["players"] == {
        "white": {"user": {"id": "~hidden", "name": "Anonymous"}, **new},
        "black": {"user": {"id": "~deleted", "name": "Deleted player"}, **new},
    }


@pytest.mark.parametrize("color", ["white", "black"])
def test_a_program_beats_the_engine(ada, color):
    fields = {"level": 1, "color": color, "clock.limit": 600, "rated": True}
    answer = ada.http.post("/api/challenge/ai", data=fields)
    assert (answer.status_code, answer.json()["rated"]) == (201, False)
    game = answer.json()["id"]
    engine = ada.follow(game).full["black" if color == "white" else "white"]
    assert (engine["aiLevel"], engine["id"], engine["name"]) == (1, "~ai", "Stockfish level 1")
    with strong_moves() as best:
        last = ada.play_out(game, best)
    assert (last["status"], last["winner"]) == ("mate", color)
    with refused(400, "level"):
        ada.client.challenges.create_ai(level=9)


def test_a_stream_has_the_whole_game_and_then_each_change(ada, bo):
    game = ada.begin(bo, clock_limit=300, clock_increment=3)
    states, new = bo.follow(game), {"rating": 1500, "provisional": True}
    clocks = {"wtime": 300_000, "btime": 300_000, "winc": 3000, "binc": 3000}
    assert states.full.pop("createdAt").year > 2000
    assert states.full == {
        "type": "gameFull",
        "id": game,
        "variant": {"key": "standard", "name": "Standard"},
        "clock": {"initial": 300_000, "increment": 3000},
        "speed": "blitz",
        "perf": {"name": "Blitz"},
        "rated": False,
        "white": {"id": ada.id, "name": ada.name, **new},
        "black": {"id": bo.id, "name": bo.name, **new},
        "initialFen": "startpos",
        "state": {"type": "gameState", "moves": "", **clocks, "status": "started"},
    }
    moves = FOOLS_MATE.split()
    for ply, uci in enumerate(moves):
        (bo if ply % 2 else ada).board.make_move(game, uci)
        state = states.next()
        assert (state["moves"].split(), state["binc"]) == (moves[: ply + 1], timedelta(seconds=3))
    assert (state["status"], state["winner"], states.next()) == ("mate", "black", None)
    late = ada.follow(game)
    assert (late.full["state"]["status"], late.next()) == ("mate", None)


def test_a_quick_reply_does_not_swallow_the_state_of_the_move_before_it():
    def state(moves):
        clocks = dict.fromkeys(["wtime", "btime", "winc", "binc"], 0)
        return {"type": "gameState", "moves": moves, "status": "started", **clocks}

    before, now = state(""), state("e2e4 e7e5")
    assert states_between(before, now, moves_first=True) == [state("e2e4"), now]
    assert states_between(before, now, moves_first=False) == [now]
    assert states_between(now, now | {"wtime": 1}, moves_first=True) == []


def test_every_ending_of_standard_chess_has_a_status():
    reasons = set(Reason) - set(PLAYED_OUT)
    assert {status_of(Ending(reason)) for reason in reasons} == set(STATUS_IDS) - {"started"}


@pytest.mark.parametrize("uci", ["e1g1", "e1h1"])
def test_castling_is_written_either_way(ada, bo, uci):
    game = ada.begin(bo, position="4k3/8/8/8/8/8/8/4K2R w K - 0 1")
    ada.board.make_move(game, uci)
    assert bo.follow(game).full["state"]["moves"] == "e1g1"


def test_a_wrong_move_is_refused_and_changes_nothing(hall, ada, bo):
    game, stranger = ada.begin(bo), Program(hall)
    for uci in ("e2e5", "0000", "e4", "%00", "e2e4q"):
        with refused(400):
            ada.board.make_move(game, uci)
    with refused(400, "not your turn"):
        bo.board.make_move(game, "e7e5")
    for order in ("move/e2e4", "resign", "abort", "draw/yes", "takeback/yes", "claim-draw"):
        for key in (game, "00000000", "%00"):
            assert stranger.http.post(f"/api/bot/game/{key}/{order}").status_code == 404
    with refused(404):
        next(stranger.board.stream_game_state(game))
    state = ada.follow(game).full["state"]
    assert (state["moves"], state["status"]) == ("", "started")


def test_a_draw_is_offered_declined_and_then_agreed_by_a_move(ada, bo):
    game = ada.begin(bo)
    states = bo.follow(game)
    ada.board.offer_draw(game)
    assert states.next()["wdraw"] is True
    bo.board.decline_draw(game)
    assert "wdraw" not in states.next()
    for mover, uci, offering, expected in (
        (ada, "e2e4", "False", {"status": "started", "wdraw": None}),
        (bo, "e7e5", "True", {"status": "started", "bdraw": True}),
        (ada, "d2d4", "true", {"status": "draw", "winner": None}),
    ):
        answer = mover.http.post(f"/api/bot/game/{game}/move/{uci}?offeringDraw={offering}")
        state = states.next()
        assert (answer.json(), {name: state.get(name) for name in expected}) == (
            {"ok": True},
            expected,
        )
    assert ada.http.post(f"/api/board/game/{game}/draw/maybe").status_code == 400


def test_a_takeback_needs_consent_and_a_casual_game(ada, bo):
    casual, rated = ada.begin(bo), ada.begin(bo, rated=True)
    for game in (casual, rated):
        take_turns(game, ada, bo, "e2e4 e7e5")
    states = bo.follow(casual)
    ada.board.offer_takeback(casual)
    assert states.next()["wtakeback"] is True
    bo.board.accept_takeback(casual)
    assert states.next()["moves"] == ""
    with refused(400, "casual"):
        ada.board.offer_takeback(rated)


def test_a_game_is_aborted_only_before_both_have_moved(ada, bo):
    early, late = ada.begin(bo), ada.begin(bo)
    take_turns(late, ada, bo, "e2e4 e7e5")
    states = ada.follow(early)
    bo.board.abort_game(early)
    assert (states.next()["status"], states.next()) == ("aborted", None)
    with refused(400, "no longer"):
        bo.board.abort_game(late)


def leave(hall, game, since_s):
    """Black has not been seen for that long. Its opponent learns of it with the next change."""
    query = "update chess_app_game set black_seen_ms = white_seen_ms - ? where key = ?"
    hall.sql(query, since_s * 1000, game)


@pytest.mark.parametrize(("claim", "winner"), [("victory", "white"), ("draw", None)])
def test_a_program_is_told_when_it_may_claim(hall, ada, bo, claim, winner):
    game = ada.begin(bo)
    take_turns(game, ada, bo, "e2e4 e7e5")
    states, path = ada.follow(game), f"/api/bot/game/{game}/claim-{claim}"
    leave(hall, game, since_s=20)
    ada.board.make_move(game, "d2d4")
    assert 0 < states.until(type="opponentGone", gone=True)["claimWinInSeconds"] <= 580
    assert "long enough" in ada.http.post(path).json()["error"]

    leave(hall, game, since_s=600)
    ada.board.offer_draw(game)
    states.until(type="opponentGone", gone=True, claimWinInSeconds=0)
    assert ada.http.post(path).json() == {"ok": True}
    assert states.until(status="timeout").get("winner") == winner
    assert ada.client.games.export(game, as_pgn=True).split()[-1] == (
        "1-0" if winner else "1/2-1/2"
    )
    with refused(400, "over"):
        ada.board.claim_victory(game)


def test_a_program_is_told_when_its_opponent_is_back(hall, ada, bo):
    game = ada.begin(bo)
    leave(hall, game, since_s=20)
    states = ada.follow(game)
    assert states.next()["gone"] is True
    bo.follow(game)
    assert states.until(gone=False) == {"type": "opponentGone", "gone": False}


def test_a_flag_falls_in_the_stream(ada, bo):
    game = ada.begin(bo, clock_limit=1)
    take_turns(game, ada, bo, "e2e4")
    states = ada.follow(game)
    bo.board.make_move(game, "e7e5")
    last = states.until(status="outoftime")
    assert (last["winner"], last["wtime"]) == ("black", timedelta(0))


def test_chat_is_answered_and_shown_to_nobody(ada, bo):
    game = ada.begin(bo)
    states = bo.follow(game)
    ada.board.post_message(game, "Good luck!")
    assert bo.board.get_game_chat(game) == []
    ada.board.make_move(game, "e2e4")
    assert states.next()["moves"] == "e2e4"
