from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from chess_app.models import Review
from gamehall.identity.models import Player


class Solver(models.Model):
    """A player who has come for puzzles. Only their games are reviewed unasked."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    visited = models.DateTimeField(default=timezone.now)
    served = models.DateTimeField(default=timezone.now)
    """When a game of theirs was last sent for review. They take turns by it."""

    def __str__(self) -> str:
        return str(self.player)


class Scan(models.Model):
    """A review that has been searched for this player's mistakes."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    review = models.ForeignKey(Review, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint("player", "review", name="one_scan_for_puzzles")]

    def __str__(self) -> str:
        return f"{self.review} for {self.player}"


class Puzzle(models.Model):
    """A stored `Mistake`, and how its player has done at it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="chess_puzzles")
    review = models.ForeignKey(Review, models.SET_NULL, null=True, related_name="+")
    ply = models.PositiveSmallIntegerField()
    fen = models.CharField(max_length=100)
    last_move = models.CharField(max_length=5, blank=True)
    played = models.CharField(max_length=5)
    best = models.CharField(max_length=5)
    chances = models.FloatField()

    attempts = models.PositiveIntegerField(default=0)
    """Only the first answer to each dealing is one."""
    solves = models.PositiveIntegerField(default=0)
    streak = models.PositiveSmallIntegerField(default=0)
    due = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("player", "fen", name="one_puzzle_a_position")]

    def __str__(self) -> str:
        return self.fen


class Outcome(models.TextChoices):
    BEGUN = "begun", _("Begun")
    FIRST = "first", _("Solved at the first try")
    LATER = "later", _("Solved after a miss or a hint")
    SHOWN = "shown", _("Needed the answer")


SOLVED = (Outcome.FIRST, Outcome.LATER)


class Effort(models.Model):
    """How a player has done at a puzzle that has a `Solution`. Once it is over, it stays so."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    outcome = models.CharField(max_length=5, choices=Outcome, default=Outcome.BEGUN)
    miss = models.CharField(max_length=120, blank=True)
    """The line that ends in their first wrong move, in UCI."""
    had_hint = models.BooleanField(default=False)
    saw_answer = models.BooleanField(default=False)
    changed = models.DateTimeField(auto_now=True)

    EXPORTED = ("outcome", "miss", "had_hint", "saw_answer", "changed")

    class Meta:
        abstract = True


class Practice(Effort):
    """At a puzzle of the library, which the player chose for themselves."""

    fen = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint("player", "fen", name="one_practice_a_position")]

    def __str__(self) -> str:
        return self.fen
