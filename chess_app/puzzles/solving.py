"""Dealing a puzzle, and judging an answer to it."""

from dataclasses import dataclass
from typing import Any

import chess
from django.db.models import Count, F, Q
from django.utils import timezone
from django.utils.timesince import timeuntil

from chess_app.engine.process import Search
from chess_app.engine.shared import engines
from chess_app.puzzles import rules
from chess_app.puzzles.finding import collect_puzzles, count_games_to_come, note_visit
from chess_app.puzzles.models import Puzzle
from chess_app.reviews.worker import DEPTH, NODES
from chess_app.rules.review import assess_without_engine
from gamehall.identity.models import Player
from gamehall.refusal import Refused

REFUTATION_PLIES = 5


@dataclass(frozen=True, slots=True)
class Judgement:
    is_right: bool
    refutation: list[str]
    """How the game goes on after a wrong move, in UCI. Empty if that move ended it."""


def deal(player: Player, *, early: bool = False) -> dict[str, Any]:
    """The next puzzle, without its answer, as JSON data. Queries the database.

    Those that were missed come first. `early` deals one even if none is due.
    """
    note_visit(player)
    collect_puzzles(player)
    now, own = timezone.now(), player.chess_puzzles.select_related("review")
    missed = Q(attempts__gt=0, streak=0)
    due = own.filter(due__lte=now).alias(missed=missed).order_by("-missed", "-review", "ply")
    soonest = own.order_by("due").first()
    puzzle = due.first() or (soonest if early else None)
    return {
        "puzzle": puzzle and _describe(puzzle),
        "nextIn": timeuntil(soonest.due, now, depth=1) if soonest else None,
        "gamesToCome": count_games_to_come(player),
        "counts": count_puzzles(player),
    }


def count_puzzles(player: Player) -> dict[str, int]:
    return player.chess_puzzles.aggregate(
        waiting=Count("pk", filter=Q(due__lte=timezone.now())),
        solved=Count("pk", filter=Q(solves__gt=0)),
    )


async def judge(puzzle: Puzzle, uci: str) -> Judgement:
    """The best move needs no engine. Any other is searched as deeply as the review was."""
    board = chess.Board(puzzle.fen)
    color = board.turn
    if uci not in {move.uci() for move in board.legal_moves}:
        raise Refused("illegalMove", "That is not a legal move here.")
    if uci == puzzle.best:
        return Judgement(True, [])
    board.push_uci(uci)
    if ended := assess_without_engine(board):
        evaluation, line = ended.evaluation, []
    else:
        # Searched as a new game, so that the same answer is always judged the same.
        search = Search(board, object(), DEPTH, nodes=NODES, wants_variation=True)
        result = await engines().search(search)
        evaluation, line = result.evaluation, [move.uci() for move in result.variation]
    is_good = rules.is_nearly_as_good(rules.chances_of(color, evaluation), puzzle.chances)
    if is_good and uci != puzzle.played:
        return Judgement(True, [])
    return Judgement(False, line[:REFUTATION_PLIES])


def record_attempt(puzzle: Puzzle, seen_attempts: int, *, is_right: bool) -> None:
    """Counts only if the puzzle has had no other answer since it was dealt."""
    now = timezone.now()
    streak = rules.next_streak(puzzle.streak, is_right=is_right, was_due=puzzle.due <= now)
    Puzzle.objects.filter(pk=puzzle.pk, attempts=seen_attempts).update(
        attempts=F("attempts") + 1,
        solves=F("solves") + int(is_right),
        streak=streak,
        due=now + rules.rest_after(streak),
    )


def _describe(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "id": puzzle.pk,
        "attempts": puzzle.attempts,
        "fen": puzzle.fen,
        "lastMove": puzzle.last_move,
        "played": puzzle.played,
        "reviewUrl": puzzle.review and f"{puzzle.review.get_absolute_url()}#{puzzle.ply + 1}",
    }
