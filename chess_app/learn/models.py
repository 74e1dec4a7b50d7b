from django.db import models

from gamehall.identity.models import Player


class Grade(models.Model):
    """A player's best grade for an exercise that they have solved."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="chess_grades")
    step = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField()
    """Of the exercise in its step, from 1."""
    grade = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint("player", "step", "number", name="one_grade_an_exercise")
        ]

    def __str__(self) -> str:
        return f"{self.step} {self.number}: {self.grade}"
