from random import Random

import chess
import pytest

from chess_app.rules import practice
from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.levels import LEVELS
from chess_app.rules.match import Match, Seat
from chess_app.rules.positions import parse_start, replay, write_moves
from gamehall.refusal import Refused


def begin(fen=chess.STARTING_FEN, color=chess.WHITE, clock=None, level=2, **more):
    seats = {
        color: Seat.with_clock(clock and TimeControl.parse(clock)),
        not color: Seat(LEVELS[level]),
    }
    return Match(parse_start(fen), seats[chess.WHITE], seats[chess.BLACK], **more).begin(0)


def play(match, moves, now_ms=0):
    for san in moves.split():
        match.play(match.board.turn, match.board.parse_san(san).uci(), now_ms)
    return match


def refusal(action, *arguments):
    with pytest.raises(Refused) as refused:
        action(*arguments)
    return refused.value


@pytest.mark.parametrize(
    "uci", ["", "0000", "e2", "e2e4e5", "E2E4", "e2e9", "e7e8k", "Q@e4", "e2e4\0"]
)
def test_malformed_moves_are_told_from_illegal_ones(uci):
    assert refusal(begin().play, chess.WHITE, uci, 0).code == "malformedMove"


@pytest.mark.parametrize("uci", ["e2e5", "e7e5", "e2e2", "e2e4q", "e1g1"])
def test_an_illegal_move_changes_nothing(uci):
    match = begin()
    assert refusal(match.play, chess.WHITE, uci, 0).code == "illegalMove"
    assert match.board == chess.Board()


def test_the_player_cannot_move_for_the_engine_or_after_the_end():
    assert refusal(play(begin(), "e4").play, chess.WHITE, "e7e5", 0).code == "outOfTurn"
    assert refusal(play(begin(), "f3 e5 g4 Qh4").play, chess.WHITE, "a2a3", 0).code == "gameOver"


@pytest.mark.parametrize(
    ("uci", "ending"),
    [
        ("f7f8", Ending(Reason.STALEMATE)),
        ("f7f8q", Ending(Reason.STALEMATE)),
        ("f7f8r", None),
        ("f7f8b", Ending(Reason.MATERIAL)),
    ],
)
def test_a_queen_stalemates_and_a_rook_does_not(uci, ending):
    match = begin("8/5P1k/5K2/8/8/8/8/8 w - - 0 1")
    match.play(chess.WHITE, uci, 0)
    assert match.ending == ending


def test_repetition_draws_only_when_it_stands_on_the_board():
    match = play(begin(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert match.ending is None
    assert play(match, "Ng8").ending == Ending(Reason.REPETITION)


def test_the_fiftieth_move_draws_only_once_it_is_played():
    match = play(begin("7k/8/8/8/8/8/R7/K7 w - - 98 80"), "Rb2")
    assert match.ending is None
    assert play(match, "Kg8").ending == Ending(Reason.FIFTY_MOVES)


def test_mate_on_the_fiftieth_move_wins():
    match = play(begin("7k/8/6K1/8/8/8/8/R7 w - - 99 80"), "Ra8")
    assert match.ending == Ending(Reason.CHECKMATE, chess.WHITE)


def test_a_win_scores_by_level_and_final_move_number():
    assert play(begin(level=2), "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7").score == 1000
    assert play(begin(color=chess.BLACK, level=8), "f3 e5 g4 Qh4").score == 11667
    assert play(begin(), "f3 e5 g4 Qh4").score is None


@pytest.mark.parametrize(
    "helped",
    [
        lambda match: practice.ask_for_hint(match, chess.WHITE),
        lambda match: practice.take_back(match, chess.WHITE, 0),
    ],
)
def test_help_makes_a_game_practice_and_is_refused_in_a_contest(helped):
    match = play(begin(), "e4 e5")
    helped(match)
    match.board.reset()
    assert play(match, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7").score is None
    assert refusal(helped, play(begin(contest=True), "e4 e5")).code == "noHelp"


def test_a_custom_start_is_practice():
    assert begin("7k/8/6K1/8/8/8/8/R7 w - - 0 1").practice
    assert not begin().practice


@pytest.mark.parametrize(
    ("color", "moves", "left"),
    [
        (chess.WHITE, "e4", ""),
        (chess.WHITE, "e4 e5 Nf3 Nc6", "e2e4 e7e5"),
        (chess.BLACK, "e4 e5 Nf3", "e2e4"),
        (chess.BLACK, "e4", ""),
    ],
)
def test_a_takeback_returns_to_before_the_players_move(color, moves, left):
    match = play(begin(color=color), moves)
    practice.take_back(match, color, 0)
    assert write_moves(match.board.move_stack) == left


def test_the_clock_runs_only_on_the_players_turn_and_gains_the_increment():
    match = play(begin(clock="60+2"), "e4", now_ms=10_000)
    match.check_flag(500_000)
    assert (match.ending, match.left_ms(chess.WHITE, 500_000)) == (None, 52_000)
    play(match, "e5", now_ms=500_000).check_flag(551_999)
    assert match.ending is None
    match.check_flag(552_000)
    assert match.ending == Ending(Reason.TIME, chess.BLACK)


def test_running_out_of_time_against_a_bare_king_is_a_draw():
    match = begin("8/8/3rk3/8/8/2K5/8/8 b - - 0 1", chess.BLACK, "1")
    match.check_flag(1000)
    assert match.ending.result == "1/2-1/2"


@pytest.mark.parametrize("text", ["0", "0+0", "10801", "60+181", "-5", "1.5", "60+", "٣", "fast"])
def test_odd_time_controls_are_refused(text):
    assert refusal(TimeControl.parse, text).code == "badClock"


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("8/8/8/8/8/8/4P3/4K3 w - - 0 1", "a king is missing"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "not to move is in check"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "last rank"),
        ("4k3/8/8/8/8/8/4P3/4K3 w KQ - 0 1", "castling"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - e6 0 1", "en passant"),
        ("7k/8/8/8/8/8/8/RK5R w HA - 0 1", "in check|castling"),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "already over"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - - 0 99999999999", "no game of chess"),
        ("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\ngo infinite", "not a FEN"),
        ("hello", "not a FEN"),
    ],
)
def test_an_unplayable_position_is_refused_with_the_reason(fen, reason):
    with pytest.raises(Refused, match=reason):
        begin(fen)


def test_random_games_survive_being_stored():
    rng = Random(1)
    for _ in range(10):
        match = begin()
        while not match.ending:
            play(match, match.board.san(rng.choice(list(match.board.legal_moves))))
        stored = replay(chess.STARTING_FEN, write_moves(match.board.move_stack))
        assert stored.fen() == match.board.fen()
