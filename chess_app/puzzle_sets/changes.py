"""What a coach does to a set. No change alters or deletes a result."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from chess_app.puzzle_sets.models import (
    MAX_PUZZLES,
    MAX_SETS,
    MAX_TITLE_LENGTH,
    PuzzleSet,
    SetPuzzle,
)
from chess_app.puzzle_sets.sources import Batch
from gamehall.assignments.tasks import classes_given
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.refusal import Refused


def create(coach: Player, token: str, title: str, batch: Batch) -> PuzzleSet:
    """`token` names the form that asks, which makes one set however often it arrives."""
    with transaction.atomic():
        lock_player(coach)
        if made := PuzzleSet.objects.filter(key=token).first():
            return made
        if coach.puzzle_sets.count() >= MAX_SETS:
            raise Refused(
                "tooManySets",
                "You have %(most)s puzzle sets. Delete an old one first.",
                most=MAX_SETS,
            )
        made = coach.puzzle_sets.create(key=token, title=title or _free_title(coach, batch.title))
        _store(made, token, batch)
        return made


def add(coach: Player, puzzle_set: PuzzleSet, token: str, batch: Batch) -> None:
    with _changing(coach, puzzle_set):
        if puzzle_set.puzzles.filter(batch=token).exists():
            batch.remarks.clear()
        else:
            _store(puzzle_set, token, batch)


def rename(coach: Player, puzzle_set: PuzzleSet, title: str) -> None:
    with _changing(coach, puzzle_set):
        PuzzleSet.objects.filter(pk=puzzle_set.pk).update(title=title)


def take_out(coach: Player, puzzle_set: PuzzleSet, puzzle_id: int) -> None:
    with _changing(coach, puzzle_set):
        if not puzzle_set.puzzles.filter(is_removed=False).exclude(pk=puzzle_id).exists():
            raise Refused("lastPuzzle", "A set needs a puzzle. Add another one first.")
        puzzle_set.puzzles.filter(pk=puzzle_id).update(is_removed=True)
        untried = puzzle_set.puzzles.filter(is_removed=True, efforts=None).exclude(pk=puzzle_id)
        surplus = untried.order_by("-pk").values_list("pk", flat=True)[MAX_PUZZLES - 1 :]
        SetPuzzle.objects.filter(pk__in=list(surplus)).delete()


def put_back(coach: Player, puzzle_set: PuzzleSet, puzzle_id: int) -> None:
    with _changing(coach, puzzle_set):
        if puzzle_set.puzzles.filter(is_removed=False).exclude(pk=puzzle_id).count() >= MAX_PUZZLES:
            raise Refused("fullSet", "A set has at most %(most)s puzzles.", most=MAX_PUZZLES)
        puzzle_set.puzzles.filter(pk=puzzle_id).update(is_removed=False)


def delete(coach: Player, puzzle_set: PuzzleSet) -> None:
    """It leaves its coach's list. Assignments that have it and pupils' results keep it."""
    with _changing(coach, puzzle_set):
        PuzzleSet.objects.filter(pk=puzzle_set.pk).update(owner=None)


def prune() -> None:
    """Deletes the deleted sets that no assignment has and no pupil has tried."""
    deleted = PuzzleSet.objects.filter(owner=None).exclude(puzzles__efforts__isnull=False)
    for each in deleted:
        if not classes_given(each.task_id):
            deleted.filter(pk=each.pk).delete()


def _store(puzzle_set: PuzzleSet, token: str, batch: Batch) -> None:
    """Notes in the batch what it leaves out, and refuses one of which nothing is left."""
    stored = {(each.fen, each.moves): each for each in puzzle_set.puzzles.all()}
    held = {line for line, each in stored.items() if not each.is_removed}
    size = len(held)
    for solution, label in batch.puzzles:
        fen, moves = line = solution.fen, " ".join(solution.moves)
        if line in held:
            batch.leave_out(label, _("The set has this puzzle already."))
        elif len(held) >= MAX_PUZZLES:
            batch.leave_out(label, _("A set has at most %(most)s puzzles.") % {"most": MAX_PUZZLES})
        else:
            held.add(line)
            # One that was taken out comes back with its results, so a miss stays a miss.
            puzzle = stored.get(line) or SetPuzzle(
                puzzle_set=puzzle_set, fen=fen, moves=moves, last_move=solution.last_move
            )
            puzzle.label, puzzle.batch, puzzle.is_removed = label[:MAX_TITLE_LENGTH], token, False
            puzzle.save()
    if len(held) == size:
        why = " ".join(dict.fromkeys(batch.remarks))
        raise Refused("noPuzzles", "No puzzle was added. %(why)s", why=why)


def _free_title(coach: Player, title: str) -> str:
    """Numbered if need be, so that this week's forks can be told from last week's."""
    taken = set(coach.puzzle_sets.values_list("title", flat=True))
    stem = title[: MAX_TITLE_LENGTH - len(f" ({MAX_SETS})")]
    numbered = [f"{stem} ({number})" for number in range(2, MAX_SETS + 1)]
    return next(each for each in (title[:MAX_TITLE_LENGTH], *numbered) if each not in taken)


@contextmanager
def _changing(coach: Player, puzzle_set: PuzzleSet) -> Iterator[None]:
    with transaction.atomic():
        lock_player(coach)
        if not coach.puzzle_sets.filter(pk=puzzle_set.pk).exists():
            raise Refused("deletedMeanwhile", "That has just been deleted. Reload the page.")
        yield
