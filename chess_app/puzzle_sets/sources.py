"""Where a set's puzzles come from: the library, a study or a position."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from chess_app.library.choosing import Kind, choose
from chess_app.rules.positions import read_color
from chess_app.rules.solutions import Solution, make_solution
from chess_app.studies.models import Chapter
from gamehall.refusal import Refused
from gamehall.text import translated


@dataclass
class Batch:
    """Puzzles that are added to a set together."""

    title: str
    """For a new set that the coach gives none."""
    puzzles: list[tuple[Solution, str]] = field(default_factory=list)
    """Each with its label."""
    remarks: list[str] = field(default_factory=list)
    """What was left out, and why."""

    def leave_out(self, label: str, reason: str) -> None:
        remark = _("“%(title)s” is left out. %(reason)s") % {"title": label, "reason": reason}
        self.remarks.append(remark if label else reason)


def from_library(title: str, kind: Kind, count: int, *, used: Set[str], held: Set[str]) -> Batch:
    """Positions that the coach has `used` come last, and those that the set has `held` never."""
    found = choose(*kind, count, used)
    found += choose(*kind, count - len(found), held | {each.fen for each in found})
    batch = Batch(
        title, [(Solution(each.fen, tuple(each.moves), each.last_move), "") for each in found]
    )
    if len(found) < count:
        remark = _("The library has only %(found)s of the %(count)s puzzles that you asked for.")
        batch.remarks.append(remark % {"found": len(found), "count": count})
    return batch


def from_chapters(title: str, chapters: Iterable[Chapter]) -> Batch:
    """The main line of each is its solution."""
    batch = Batch(title)
    for chapter in chapters:
        tree = chapter.parsed()
        moves = [move.uci for move in tree.line]
        try:
            solution = make_solution(tree.fen, moves, read_color(chapter.orientation))
        except Refused as refusal:
            batch.leave_out(chapter.title, translated(refusal))
        else:
            batch.puzzles.append((solution, chapter.title))
    return batch
