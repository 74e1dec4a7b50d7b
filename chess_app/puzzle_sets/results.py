"""How a class has done at a set. The queries grow with neither the pupils nor the puzzles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from chess_app.puzzle_sets.models import PuzzleSet, SetEffort, SetPuzzle
from chess_app.puzzles.models import Outcome
from chess_app.rules.solutions import fen_after, write_line
from gamehall.identity.models import Player


@dataclass(frozen=True)
class Miss:
    """A wrong move, in the position in which it was made."""

    fen: str
    uci: str
    pupils: int

    def __str__(self) -> str:
        return write_line(self.fen, [self.uci])


@dataclass(frozen=True)
class PuzzleResult:
    puzzle: SetPuzzle
    efforts: list[SetEffort]

    @property
    def first_tries(self) -> int:
        return _first_tries(self.efforts)

    @property
    def commonest_miss(self) -> Miss | None:
        """Each pupil counts once, with their first wrong move."""
        counts = Counter(effort.miss for effort in self.efforts if effort.miss)
        for line, pupils in counts.most_common(1):
            *before, uci = line.split()
            return Miss(fen_after(self.puzzle.fen, before), uci, pupils)
        return None


@dataclass(frozen=True)
class PupilResult:
    player: Player
    efforts: list[SetEffort | None]
    """One for each puzzle that is in the set now."""

    @property
    def first_tries(self) -> int:
        return _first_tries(self.efforts)


@dataclass(frozen=True)
class Results:
    pupils: list[PupilResult]
    puzzles: list[PuzzleResult]
    removed: list[PuzzleResult]
    """Those that were taken out after one of these pupils had tried them."""


def read_results(puzzle_set: PuzzleSet, players: Sequence[Player]) -> Results:
    puzzles = {puzzle.pk: PuzzleResult(puzzle, []) for puzzle in puzzle_set.puzzles.all()}
    efforts = {}
    for effort in SetEffort.objects.filter(puzzle__in=puzzles, player__in=players).order_by("pk"):
        result = puzzles[effort.puzzle_id]
        effort.puzzle = result.puzzle
        result.efforts.append(effort)
        efforts[effort.player_id, effort.puzzle_id] = effort
    kept = [each for each in puzzles.values() if not each.puzzle.is_removed]
    pupils = [
        PupilResult(player, [efforts.get((player.pk, each.puzzle.pk)) for each in kept])
        for player in players
    ]
    removed = [each for each in puzzles.values() if each.puzzle.is_removed and each.efforts]
    return Results(pupils, kept, removed)


def _first_tries(efforts: Iterable[SetEffort | None]) -> int:
    return sum(effort is not None and effort.outcome == Outcome.FIRST for effort in efforts)
