from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.assignments.models import Assignment
from gamehall.classes.models import Classroom

MAX_MINUTES = 180
"""How far ahead the end of a focus may lie."""


def new_key() -> str:
    return get_random_string(12)


class FocusQuerySet(models.QuerySet["Focus"]):
    def running(self) -> "FocusQuerySet":
        return self.filter(ends__gt=timezone.now(), classroom__deleted=None)


class Focus(models.Model):
    """A class has one at most, and the row is deleted when it ends. A newer one has a higher id."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="+")
    key = models.CharField(max_length=12, default=new_key)
    """Tells it from the class's earlier ones, also after a backup has been restored."""
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="+")
    games = models.JSONField(default=list)
    """Without an assignment: keys of `choices()`."""
    ends = models.DateTimeField()
    extensions = models.PositiveIntegerField(default=0)
    checked = models.DateTimeField(default=timezone.now)
    """The latest time that a node's clock has shown, by which one that is set back is noticed."""

    objects = FocusQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Focus of class {self.classroom_id}"

    @property
    def version(self) -> str:
        """What a teacher's page has shown of it."""
        return f"{self.key}.{self.extensions}"

    @property
    def time_left(self) -> timedelta:
        return self.ends - timezone.now()
