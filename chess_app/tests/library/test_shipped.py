"""Every puzzle that the hall ships, and the script that finds them."""

from collections import Counter
from itertools import combinations
from random import Random

import chess
import chess.engine
import pytest

from chess_app.library.rules.difficulty import difficulty_of
from chess_app.library.rules.material import after
from chess_app.library.rules.mates import mates_in_one, mates_in_two
from chess_app.library.rules.puzzle import Theme
from chess_app.library.rules.themes import theme_of
from chess_app.library.shipped import shipped_puzzles
from chess_app.rules.positions import parse_fen
from chess_app.tests.driving import stockfish
from tools.find_puzzles.engine import Engine
from tools.find_puzzles.finding import Finder, are_alike


def opened(puzzle):
    played = parse_fen(puzzle.fen)
    return parse_fen(puzzle.fen), [played.push_uci(uci) for uci in puzzle.moves]


def of_theme(theme):
    return [opened(each) for each in shipped_puzzles() if each.theme == theme]


def test_there_are_five_themes_for_both_colours_and_at_three_difficulties():
    sides = Counter((each.theme, each.fen.split()[1]) for each in shipped_puzzles())
    steps = Counter((each.theme, each.difficulty) for each in shipped_puzzles())
    assert sides.total() >= 300
    assert len(sides) == 5 * 2 and min(sides.values()) >= 20
    assert len(steps) == 5 * 3 and all(steps[theme, "easy"] >= 5 for theme, _ in sides)


def test_each_is_legal_and_has_its_theme_and_difficulty():
    for puzzle in shipped_puzzles():
        board, line = opened(puzzle)
        assert theme_of(board, line) == puzzle.theme, puzzle
        assert difficulty_of(board, line) == puzzle.difficulty, puzzle
        last = chess.Move.from_uci(puzzle.last_move)
        assert board.color_at(last.to_square) == (not board.turn), puzzle
        assert board.piece_at(last.from_square) is None, puzzle


def test_no_free_piece_follows_a_capture():
    for puzzle in shipped_puzzles():
        if puzzle.theme == Theme.FREE_PIECE:
            board, last = chess.Board(puzzle.fen), chess.Move.from_uci(puzzle.last_move)
            is_pawn_step = board.piece_type_at(last.to_square) == chess.PAWN
            is_straight = puzzle.last_move[0] == puzzle.last_move[2]
            assert board.halfmove_clock or (is_pawn_step and is_straight), puzzle


def test_each_mate_is_the_only_one():
    for board, line in of_theme(Theme.MATE_IN_ONE):
        assert mates_in_one(board) == line, board.fen()
    for board, line in of_theme(Theme.MATE_IN_TWO):
        assert (mates_in_one(board), mates_in_two(board)) == ([], line[:1]), board.fen()
        assert mates_in_one(after(board, *line[:2])) == line[2:], board.fen()


def test_no_two_are_alike():
    boards = [chess.Board(each.fen) for each in shipped_puzzles()]
    assert are_alike(boards[0], after(boards[0], next(iter(boards[0].legal_moves))))
    assert [pair for pair in combinations(boards, 2) if are_alike(*pair)] == []


@pytest.mark.parametrize("theme", [Theme.FREE_PIECE, Theme.FORK, Theme.PIN])
def test_stockfish_finds_one_answer_at_each_move_of_a_sample(theme):
    with stockfish() as engine:
        for board, line in Random(1).sample(of_theme(theme), 6):
            for ply in range(0, len(line), 2):
                position = after(board, *line[:ply])
                reports = engine.analyse(position, chess.engine.Limit(depth=11), multipv=2)
                best, second = (each["score"].relative.score(mate_score=9999) for each in reports)
                assert reports[0]["pv"][0] == line[ply], position.fen()
                assert best >= max(second, 0) + 100, position.fen()


def test_a_seed_gives_the_same_puzzles_again():
    def first_found():
        with stockfish() as process:
            finder = Finder(Engine(process), each=4)
            return next(each for game in range(50) for each in finder.search_game(1, game))

    puzzle = first_found()
    assert theme_of(*opened(puzzle)) == puzzle.theme
    assert first_found() == puzzle
