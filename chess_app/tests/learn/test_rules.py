import chess
import pytest

from chess_app.learn.rules import MOST_MOVES, Exercise, Goal, Try, replay, solution
from chess_app.learn.steps import STEPS
from gamehall.refusal import Refused

EXERCISES = {
    f"{step.id}-{number}": exercise
    for step in STEPS.values()
    for number, exercise in enumerate(step.exercises, start=1)
}
TWO_STARS = Exercise(Goal.COLLECT, "Ra1", "a6 c6")
BACK_RANK = Exercise(Goal.MATE, "Kg1 Ra1 kg8 pg7 ph7")


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_the_hints_lead_through_every_exercise_to_the_best_grade(exercise):
    played = Try.begin(exercise)
    assert not played.is_solved
    while played.hint:
        played = played.after(played.hint)
    assert played.grade == 3
    assert played.stars == set()
    assert played.allowed_moves() == []


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_only_the_step_about_it_begins_in_check(exercise):
    assert (Try.begin(exercise).checked_king is not None) == (exercise.goal is Goal.ESCAPE)


@pytest.mark.parametrize(
    ("moves", "grade"),
    [
        ("a1a6", 0),
        ("a1a8 a8a7", 0),
        ("a1a6 a6c6", 3),
        ("a1c1 c1c6 c6a6", 2),
        ("a1a2 a2a3 a3a6 a6c6", 2),
        ("a1a2 a2a3 a3a4 a4a6 a6c6", 1),
    ],
)
def test_stars_are_collected_by_landing_and_graded_by_the_moves(moves, grade):
    assert replay(TWO_STARS, moves).grade == grade


@pytest.mark.parametrize("moves", ["a1b2", "a1a6 a6c6 c6c7", "nonsense", "0000", "a1a6q"])
def test_a_move_that_is_not_allowed_is_refused(moves):
    with pytest.raises(Refused, match="not a legal move"):
        replay(TWO_STARS, moves)


def test_a_try_has_a_last_move():
    to_and_fro = "a1a2 a2a1 " * (MOST_MOVES // 2)
    assert replay(TWO_STARS, to_and_fro).is_missed
    with pytest.raises(Refused):
        replay(TWO_STARS, to_and_fro + "a1a6")


def test_an_obstacle_neither_moves_nor_lets_a_rook_through():
    played = Try.begin(Exercise(Goal.COLLECT, "Ra1 Pa3 Pb1", "a6", chess.ROOK))
    assert [move.uci() for move in played.allowed_moves()] == ["a1a2"]


def test_a_pawn_that_is_stuck_has_missed_and_one_that_arrives_is_a_queen():
    assert replay(Exercise(Goal.COLLECT, "Pc2 pc5 nd4", "d4"), "c2c4").is_missed
    arrived = replay(Exercise(Goal.COLLECT, "Pg7", "b3"), "g7g8")
    assert arrived.board.piece_at(chess.G8) == chess.Piece.from_symbol("Q")


def test_a_check_that_is_no_mate_shows_the_way_out():
    played = replay(BACK_RANK, "a1a8")
    assert played.is_missed
    assert (played.checked_king, played.way_out.uci()) == (chess.G8, "g8f7")


def test_walking_the_king_to_the_star_is_no_castling():
    exercise = Exercise(Goal.CASTLE, "Ke1 Rh1", "g1")
    assert replay(exercise, "e1f1").is_missed
    assert replay(exercise, "h1g1").is_missed
    assert replay(exercise, "e1g1").is_solved


def test_the_king_does_not_castle_across_an_attacked_square():
    assert [move.uci() for move in solution(STEPS["castling"].exercises[-1])] == ["e1c1"]
    with pytest.raises(Refused):
        replay(STEPS["castling"].exercises[-1], "e1g1")
