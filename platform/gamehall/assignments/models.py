from django.db import models
from django.urls import reverse
from django.utils import timezone

from gamehall.classes.models import Classroom
from gamehall.identity.models import Player

MAX_ASSIGNMENTS = 100
"""Of one class."""
MAX_TASKS = 30
MAX_TITLE_LENGTH = 60
MAX_TASK_ID_LENGTH = 121
MAX_COMMENT_LENGTH = 2000
MAX_MARK_LENGTH = 12


class Assignment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    due = models.DateField(null=True, blank=True)
    task_ids = models.JSONField(default=list)
    """Each a `Task.id`, in the order in which they are to be done."""
    position = models.IntegerField(default=0)
    """The lowest stands first."""
    is_closed = models.BooleanField(default=False)
    """A closed one has left the pupils' lobby. They can still read its comments."""
    revision = models.PositiveIntegerField(default=1)
    """One more with each edit, so that two teachers do not undo each other's."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["is_closed", "position", "-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """The teacher's grid."""
        return reverse("assignments:grid", args=[self.classroom_id, self.pk])

    @property
    def pupils_url(self) -> str:
        return reverse("assignments:own", args=[self.pk])

    @property
    def is_overdue(self) -> bool:
        return self.due is not None and not self.is_closed and self.due < timezone.localdate()


class Feedback(models.Model):
    """What the class's teachers say of one pupil's work on one task.

    It names its task by id, so it is still there when a task is taken out and put back.
    """

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="feedback")
    task_id = models.CharField(max_length=MAX_TASK_ID_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="feedback")
    comment = models.TextField(max_length=MAX_COMMENT_LENGTH, blank=True)
    mark = models.CharField(max_length=MAX_MARK_LENGTH, blank=True)
    """As the teacher typed it, since schools mark in many ways."""
    revision = models.PositiveIntegerField(default=0)
    written = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint("assignment", "player", "task_id", name="one_feedback")
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.task_id}"

    @property
    def is_empty(self) -> bool:
        """One that was taken back keeps its row, for its revision."""
        return not (self.comment or self.mark)


class Verdict(models.Model):
    """What a teacher's browser found when it checked an `Attempt.claim`."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="verdicts")
    task_id = models.CharField(max_length=MAX_TASK_ID_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="verdicts")
    claim = models.CharField(max_length=64)
    is_done = models.BooleanField()
    has_star = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint("assignment", "player", "task_id", name="one_verdict")
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.task_id}"
