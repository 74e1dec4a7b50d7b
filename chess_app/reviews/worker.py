"""Works through the queue of reviews.

A worker holds a review by a lease that it renews as it stores its progress. If its process dies,
the lease runs out and any worker goes on from the last position stored.
"""

import asyncio
import contextlib
from datetime import timedelta

import chess

from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.models import Review
from chess_app.reviews.queue import claim, is_any_waiting, store
from chess_app.rules.review import Assessment, assess_without_engine
from gamehall.database import OUTAGES, in_database

DEPTH = 14
NODES = 150_000
STORE_EVERY_S = 0.5
LOOK_EVERY_S = 1


async def empty_queue() -> None:
    """Also waits for those that others hold, since no write tells that a lease has run out."""
    while await in_database(is_any_waiting):
        if review := await in_database(claim):
            await _work_on(review)
        else:
            await asyncio.sleep(LOOK_EVERY_S)


async def _work_on(review: Review) -> None:
    assessments = review.assessments()
    assessing = asyncio.create_task(_assess(review, assessments))
    try:
        finished: object = False
        while not finished:
            finished, _ = await asyncio.wait([assessing], timeout=STORE_EVERY_S)
            if not await in_database(store, review, assessments.copy()):
                return
        assessing.result()
    except asyncio.CancelledError:
        # The server is stopping. Giving up the lease lets another server go on at once.
        with contextlib.suppress(*OUTAGES):
            await in_database(store, review, assessments.copy(), lease=timedelta(0))
        raise
    finally:
        assessing.cancel()


async def _assess(review: Review, assessments: list[Assessment]) -> None:
    """Appends the assessment of each position that has none yet."""
    game = review.board()
    board = game.root()
    # Only the last position can be the end: people play on in some that we would call a draw.
    for ply, move in enumerate(game.move_stack):
        if ply == len(assessments):
            assessments.append(await _ask_engine(board, review))
        board.push(move)
    assessments.append(assess_without_engine(board) or await _ask_engine(board, review))


async def _ask_engine(board: chess.Board, review: Review) -> Assessment:
    result = await engines().search_in_background(Search(board, review.key, DEPTH, nodes=NODES))
    return Assessment(result.evaluation, result.lines[0].move.uci())
