from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from chess_app.puzzles.models import Effort
from chess_app.rules.solutions import Solution, write_line
from gamehall.identity.models import Player

MAX_SETS = 200
"""Of one coach."""
MAX_PUZZLES = 50
MAX_TITLE_LENGTH = 60
TASK_KIND = "puzzles"


class PuzzleSet(models.Model):
    key = models.SlugField(max_length=16, unique=True)
    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="puzzle_sets")
    """None once the set or its owner is deleted. It then lasts while it is set or has results."""
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """The teachers' page."""
        return reverse("chess:puzzle_sets:set", args=[self.key])

    @property
    def solving_url(self) -> str:
        return reverse("chess:puzzle_sets:solve", args=[self.key])

    @property
    def task_id(self) -> str:
        return f"{TASK_KIND}:{self.key}"


class SetPuzzle(models.Model):
    """A stored `Solution`. It is a copy and never changes, so its results stay true."""

    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, related_name="puzzles")
    fen = models.CharField(max_length=100)
    moves = models.CharField(max_length=120)
    last_move = models.CharField(max_length=5, blank=True)
    label = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    """A chapter's title. Only teachers see it, since it may give the answer away."""
    batch = models.CharField(max_length=16)
    """Of the form that added it, so that a form which arrives twice adds once."""
    is_removed = models.BooleanField(default=False)
    """Taken out of the set. It keeps its results, and can be put back."""

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.fen

    @property
    def solution(self) -> Solution:
        return Solution(self.fen, tuple(self.moves.split()), self.last_move)

    @property
    def written_solution(self) -> str:
        return write_line(self.fen, self.moves.split())

    @property
    def is_for_white(self) -> bool:
        return self.fen.split()[1] == "w"


class SetEffort(Effort):
    """A pupil has one for a puzzle, whichever of their classes was set it."""

    puzzle = models.ForeignKey(SetPuzzle, models.CASCADE, related_name="efforts")

    class Meta:
        constraints = [models.UniqueConstraint("player", "puzzle", name="one_effort_a_puzzle")]

    def __str__(self) -> str:
        return f"{self.player}: {self.puzzle}"

    @property
    def written_miss(self) -> str:
        line = self.miss.split()
        return write_line(self.puzzle.fen, line, len(line) - 1) if line else ""

    @property
    def summary(self) -> str:
        miss = self.miss and _("First wrong move: %(move)s") % {"move": self.written_miss}
        return " · ".join(filter(None, [self.get_outcome_display(), miss]))
