"""Clocks, offers and ratings of a game in which both seats are people's."""

import chess
import pytest
from chess import BLACK, WHITE

from chess_app.rules import offers
from chess_app.rules.clock import TimeControl
from chess_app.rules.ends.endings import Ending, Reason
from chess_app.rules.match import MAX_LAG_MS, Match, Seat
from chess_app.rules.ratings.glicko import MAX_DEVIATION, Strength
from chess_app.rules.terms import Terms
from gamehall.refusal import Refused


def begin(moves="", fen=chess.STARTING_FEN, **more):
    white, black = (Seat.with_clock(TimeControl(60, 2)) for _ in range(2))
    match = Match(chess.Board(fen), white, black, first_move_ms=30_000, **more).begin(0)
    for uci in moves.split():
        match.play(match.board.turn, uci, 0)
    return match


def code_of(action, *arguments):
    with pytest.raises(Refused) as refused:
        action(*arguments)
    return refused.value.code


def test_clocks_start_once_both_have_moved():
    match = begin()
    match.play(WHITE, "e2e4", 20_000)
    match.play(BLACK, "e7e5", 45_000)
    match.play(WHITE, "g1f3", 50_000)
    assert match.clock_log == [60_000, 60_000, 57_000]
    assert (match.left_ms(WHITE, 51_000), match.left_ms(BLACK, 51_000)) == (57_000, 59_000)


@pytest.mark.parametrize(
    ("moves", "contest", "result"),
    [("", False, "*"), ("e2e4", False, "*"), ("", True, "0-1"), ("e2e4", True, "1-0")],
)
def test_a_missed_first_move_aborts_a_game_and_forfeits_a_contest(moves, contest, result):
    match = begin(moves, contest=contest)
    match.check_flag(30_000)
    assert match.ending is None
    match.check_flag(30_000 + MAX_LAG_MS)
    assert (match.ending.reason, match.ending.result) == (Reason.NO_START, result)


@pytest.mark.parametrize(
    ("think_ms", "charged_ms"),
    [(None, 5000), (4900, 4900), (0, 5000 - MAX_LAG_MS), (-9999, 5000 - MAX_LAG_MS), (9999, 5000)],
)
def test_a_move_is_credited_its_lag_up_to_the_cap(think_ms, charged_ms):
    match = begin("e2e4 e7e5")
    match.play(WHITE, "g1f3", 5000, think_ms)
    assert match.white.budget_ms == 62_000 - charged_ms


def test_a_move_that_arrives_as_the_flag_falls_counts_only_if_it_was_made_in_time():
    in_time, late = begin("e2e4 e7e5"), begin("e2e4 e7e5")
    in_time.check_flag(60_200)
    in_time.play(WHITE, "g1f3", 60_200, 59_900)
    assert (in_time.ending, in_time.white.budget_ms) == (None, 2100)
    assert code_of(late.play, WHITE, "g1f3", 60_200, 60_100) == "gameOver"
    assert (late.ending, late.white.budget_ms) == (Ending(Reason.TIME, BLACK), 0)


def test_a_draw_offer_outlasts_the_offerers_move_but_not_the_opponents():
    match = begin()
    offers.draw(match, WHITE, True, 0)
    offers.draw(match, WHITE, True, 0)
    match.play(WHITE, "e2e4", 0)
    assert (match.draw_offer, match.ending) == (WHITE, None)
    match.play(BLACK, "e7e5", 0)
    offers.draw(match, BLACK, True, 0)
    assert match.ending is None
    offers.draw(match, WHITE, True, 0)
    assert match.ending == Ending(Reason.AGREEMENT)


def test_a_move_may_offer_a_draw_or_accept_one_but_mate_comes_first():
    match = begin("f2f3")
    offers.play_offering_draw(match, BLACK, "e7e5", 0)
    offers.play_offering_draw(match, WHITE, "g2g4", 0)
    assert match.ending == Ending(Reason.AGREEMENT)
    match = begin("f2f3 e7e5")
    offers.play_offering_draw(match, WHITE, "g2g4", 0)
    offers.play_offering_draw(match, BLACK, "d8h4", 0)
    assert match.ending == Ending(Reason.CHECKMATE, BLACK)


@pytest.mark.parametrize(("asker", "plies"), [(WHITE, 2), (BLACK, 3)])
def test_a_takeback_needs_consent_and_undoes_the_askers_move(asker, plies):
    match = begin("e2e4 e7e5 g1f3 b8c6")
    offers.take_back(match, asker, True, 0)
    offers.take_back(match, asker, True, 0)
    assert len(match.board.move_stack) == 4
    offers.take_back(match, not asker, True, 0)
    assert (len(match.board.move_stack), len(match.clock_log)) == (plies, plies)
    assert match.is_ticking(asker)


def test_a_takeback_is_for_a_casual_game_and_a_move_of_ones_own():
    assert code_of(offers.take_back, begin("e2e4", rated=True), WHITE, True, 0) == "noTakeback"
    assert code_of(offers.take_back, begin("e2e4", contest=True), WHITE, True, 0) == "noTakeback"
    assert code_of(offers.take_back, begin("e2e4"), BLACK, True, 0) == "nothingToTakeBack"


def test_a_game_can_be_aborted_until_both_have_moved():
    match = begin("e2e4")
    match.abort(0)
    assert match.ending.result == "*"
    assert code_of(begin("e2e4 e7e5").abort, 0) == "notAbortable"
    assert code_of(begin(contest=True).abort, 0) == "notAbortable"


@pytest.mark.parametrize(("absent", "result"), [(BLACK, "1-0"), (WHITE, "1/2-1/2")])
def test_who_leaves_loses_unless_the_other_cannot_mate(absent, result):
    match = begin("a1a2 h8h7", "7k/8/8/8/8/8/8/R3K3 w - - 0 1")
    match.forfeit(absent, 0)
    assert match.ending.result == result


@pytest.mark.parametrize(
    "uneven", [{"second_control": TimeControl(30)}, {"start_fen": "7k/8/8/8/8/8/8/R3K3 w - - 0 1"}]
)
def test_only_even_terms_can_be_rated(uneven):
    assert not Terms(TimeControl(60), **uneven).is_even
    assert code_of(lambda: Terms(TimeControl(60), rated=True, **uneven)) == "notRatable"


def test_ratings_match_the_worked_example_of_glickmans_paper():
    games = [(Strength(1400, 30), 1), (Strength(1550, 100), 0), (Strength(1700, 300), 0)]
    after = Strength(1500, 200, 0.06).after(games)
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_idling_widens_the_deviation_up_to_a_newcomers():
    settled = Strength(1800, 60)
    assert 90 < settled.after_idling(365).deviation < 110
    assert settled.after_idling(10**6) == Strength(1800, MAX_DEVIATION)
