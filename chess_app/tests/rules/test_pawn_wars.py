"""The rules of pawn wars, and the computer's levels."""

from collections import Counter
from random import Random

import chess
import pytest

from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.match import Match, Seat
from chess_app.rules.pawn_wars import search as pawn_search
from chess_app.rules.positions import parse_start
from chess_app.rules.terms import Terms
from chess_app.rules.variants import PAWN_WARS
from gamehall.refusal import Refused


def war(moves="", fen=PAWN_WARS.start_fen, control=None):
    seats = Seat.with_clock(control), Seat.with_clock(control)
    match = Match(chess.Board(fen), *seats, variant=PAWN_WARS).begin(0)
    for uci in moves.split():
        match.play(match.board.turn, uci, 0)
    return match


@pytest.mark.parametrize(
    ("fen", "moves", "ending"),
    [
        ("8/P7/8/8/8/8/7p/8 w - - 0 9", "a7a8", Ending(Reason.ACROSS, chess.WHITE)),
        ("8/P7/8/8/8/8/7p/8 b - - 0 9", "h2h1n", Ending(Reason.ACROSS, chess.BLACK)),
        ("8/8/8/3p4/4P3/8/8/8 w - - 0 9", "e4d5", Ending(Reason.ALL_TAKEN, chess.WHITE)),
        ("8/8/8/8/3p4/8/4P3/8 w - - 0 9", "e2e4 d4e3", Ending(Reason.ALL_TAKEN, chess.BLACK)),
        ("8/8/8/4p3/8/4P3/P7/8 w - - 0 9", "e3e4", Ending(Reason.BLOCKED)),
        ("8/P7/8/4p3/4P3/8/8/8 w - - 0 9", "a7a8", Ending(Reason.ACROSS, chess.WHITE)),
        ("8/8/8/4p3/8/8/P7/8 w - - 0 9", "a2a3", None),
    ],
)
def test_how_a_pawn_war_ends(fen, moves, ending):
    assert war(moves, fen).ending == ending


def test_the_side_that_stays_or_has_time_wins_though_it_could_never_mate():
    late, left = war("e2e4 e7e5", control=TimeControl(60)), war("e2e4 e7e5")
    late.check_flag(61_000)
    left.forfeit(chess.BLACK, 0)
    assert late.ending == Ending(Reason.TIME, chess.BLACK)
    assert left.ending == Ending(Reason.LEFT, chess.WHITE)


def test_it_is_never_rated_and_no_game_of_chess_begins_from_its_position():
    with pytest.raises(Refused, match="rated"):
        Terms(start_fen=PAWN_WARS.start_fen, rated=True)
    with pytest.raises(Refused, match="king"):
        parse_start(PAWN_WARS.start_fen)


def test_the_search_knows_the_same_moves_as_the_board():
    rng, captures_in_passing = Random(1), 0
    for _ in range(40):
        board = chess.Board(PAWN_WARS.start_fen)
        while not PAWN_WARS.on_the_board(board):
            expected, moves = set(), list(board.legal_moves)
            for move in moves:
                captures_in_passing += board.is_en_passant(move)
                board.push(move)
                expected.add(pawn_search.position_of(board)[:2])
                board.pop()
            found = pawn_search.positions_after(*pawn_search.position_of(board))
            assert {position[:2] for position in found} == expected
            board.push(rng.choice(moves))
    assert captures_in_passing


def level(number):
    return lambda board, rng: pawn_search.reply(board, PAWN_WARS.levels[number], rng)


def at_random(board, rng):
    return rng.choice(list(board.legal_moves))


def beginner(board, rng):
    """Never looks at a reply, and half of the time just pushes the foremost pawn."""
    if rng.random() < 0.5:
        return at_random(board, rng)
    ahead = 1 if board.turn == chess.WHITE else -1
    return max(board.legal_moves, key=lambda move: ahead * chess.square_rank(move.to_square))


def outcomes(player, opponent, games):
    counted = Counter()
    for seed in range(games):
        rng, board, color = Random(seed), chess.Board(PAWN_WARS.start_fen), seed % 2 == 0
        while not (ending := PAWN_WARS.on_the_board(board)):
            board.push((player if board.turn == color else opponent)(board, rng))
        counted[ending.outcome_for(color)] += 1
    return counted


def test_a_beginner_mostly_beats_the_first_level_and_chance_often_does():
    assert outcomes(beginner, level(1), 60)["win"] >= 45
    assert outcomes(at_random, level(1), 60)["win"] >= 15


@pytest.mark.parametrize("number", [2, 3])
def test_each_level_beats_the_one_below(number):
    assert outcomes(level(number), level(number - 1), 30)["win"] >= 21


def test_the_first_level_takes_en_passant_only_if_it_must():
    free = war("e2e4", "8/p7/8/8/3p4/8/4P2P/8 w - - 0 9").board
    forced = war("e2e4", "8/8/8/8/3p4/3P4/4P3/8 w - - 0 9").board
    assert "d4e3" not in {level(1)(free, Random(seed)).uci() for seed in range(50)}
    assert level(1)(forced, Random(0)).uci() == "d4e3"


def test_the_last_level_stops_a_runner_before_it_runs_itself():
    board = chess.Board("8/1p6/P7/8/7p/8/4P3/8 b - - 0 9")
    assert {level(3)(board, Random(seed)).uci() for seed in range(10)} == {"b7a6"}
