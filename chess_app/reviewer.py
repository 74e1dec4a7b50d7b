"""Works through the queue of reviews, which is the database's unfinished `Review` rows.

A worker holds a review by a lease that it renews as it stores its progress. If its process dies,
the lease runs out and any worker goes on from the last position stored.
"""

import asyncio
import contextlib
import logging
from datetime import timedelta

import chess
import msgspec
from django.db.models import Q
from django.utils import timezone

from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.models import Review, new_key
from chess_app.rules.review import Assessment, assess_without_engine
from gamehall.database import OUTAGES, in_database
from gamehall.refusal import Unavailable

DEPTH = 14
NODES = 150_000
LEASE = timedelta(seconds=10)
STORE_EVERY_S = 0.5
LOOK_EVERY_S = 1

logger = logging.getLogger(__name__)


async def review_for_ever() -> None:
    while True:
        try:
            while review := await in_database(claim):
                await _work_on(review)
        except (Unavailable, *OUTAGES) as error:
            logger.warning("Chess reviews have to wait: %s", error)
        except Exception:
            logger.exception("A chess review failed")
        await asyncio.sleep(LOOK_EVERY_S)


def claim() -> Review | None:
    """Takes the lease on the next review. Games that were played here come before uploads."""
    now = timezone.now()
    free = Review.objects.filter(done=False, lease_ends__lte=now)
    for review in free.alias(uploaded=Q(game=None)).order_by("uploaded", "pk")[:4]:
        review.lease = new_key()
        if free.filter(pk=review.pk).update(lease=review.lease, lease_ends=now + LEASE):
            return review
    return None


def store(review: Review, assessments: list[Assessment], *, lease: timedelta = LEASE) -> bool:
    """Stores progress and renews the lease. False if the review is no longer this worker's."""
    return bool(
        Review.objects.filter(pk=review.pk, lease=review.lease).update(
            findings=msgspec.to_builtins(assessments),
            done=len(assessments) > len(review.moves.split()),
            lease_ends=timezone.now() + lease,
        )
    )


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
        # The server is stopping: another can go on at once.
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
    findings = await engines.search_in_background(Search(board, review.key, DEPTH, nodes=NODES))
    return Assessment(findings.evaluation, findings.lines[0].move.uci())
