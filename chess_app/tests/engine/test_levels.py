import asyncio
from collections import Counter
from random import Random

import chess
import pytest
from chess.engine import Cp, Mate

from chess_app.engine.pool import EnginePool
from chess_app.rules.ends.endings import on_the_board
from chess_app.rules.evaluation import ranking_cp
from chess_app.rules.levels import DIFFICULTIES, LEVELS
from chess_app.tests.driving import stockfish_path

QUEEN_ATTACKED = "rnb1kb1r/pppp1ppp/5n2/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 6"


@pytest.fixture
async def pool():
    pool = EnginePool(size=1, deadline_s=60, program=stockfish_path())
    yield pool
    await pool.close()


async def choices(pool, level, fen, times):
    rng = Random(level)
    board = chess.Board(fen)
    return Counter([await pool.reply(board, LEVELS[level], rng, game=fen) for _ in range(times)])


def test_weights_and_difficulties_are_the_published_ones():
    assert [level.weight for level in LEVELS.values()] == [
        200,
        400,
        650,
        900,
        1400,
        2000,
        2700,
        3500,
    ]
    assert [(level.number, level.name) for level in DIFFICULTIES.values()] == [
        (2, "Easy"),
        (4, "Medium"),
        (8, "Hard"),
    ]


def test_a_nearer_mate_ranks_higher_and_a_nearer_loss_lower():
    ranks = [
        ranking_cp(score) for score in (Mate(-1), Mate(-5), Cp(-3000), Cp(3000), Mate(5), Mate(1))
    ]
    assert ranks == sorted(set(ranks))


async def test_level_one_now_and_then_leaves_its_queen_and_hard_never_does(pool):
    def left(moves):
        return sum(n for move, n in moves.items() if move.from_square != chess.H5)

    assert 5 <= left(await choices(pool, 1, QUEEN_ATTACKED, 100)) <= 45
    assert left(await choices(pool, 8, QUEEN_ATTACKED, 10)) == 0


async def test_even_hard_varies_its_opening(pool):
    assert len(await choices(pool, 8, chess.STARTING_FEN, 12)) > 1


async def test_a_class_that_opens_alike_shares_one_search_and_gets_varied_replies(
    pool, monkeypatch
):
    asked, search = [], pool.search
    monkeypatch.setattr(pool, "search", lambda one: asked.append(one.lines) or search(one))
    board, rng = chess.Board(), Random(13)
    board.push_uci("e2e4")
    replies = await asyncio.gather(*(pool.reply(board, LEVELS[8], rng, game=n) for n in range(30)))
    assert asked == [1, 4]
    assert len(set(replies)) > 1


@pytest.mark.parametrize(("stronger", "weaker"), [(2, 1), (3, 2)])
async def test_each_difficulty_beats_the_one_below(pool, stronger, weaker):
    rng, board = Random(0), chess.Board()
    while not (ending := on_the_board(board)):
        level = DIFFICULTIES[weaker if board.turn else stronger]
        board.push(await pool.reply(board, level, rng, game=level))
    assert ending.winner == chess.BLACK
