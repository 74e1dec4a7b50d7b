"""What a class is being shown. The rows are deleted when the showing ends."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.classes.models import Classroom
from gamehall.identity.models import Player
from gamehall.waits import past

LEASE = timedelta(minutes=3)
"""How long a showing outlasts the teacher's board, as while they look for another study."""
MAX_ID_LENGTH = 32


def new_key() -> str:
    return get_random_string(12)


def board_url(class_id: int | str) -> str:
    return reverse("chess:showing:board", args=[class_id])


class ShowingQuerySet(models.QuerySet["Showing"]):
    def running(self) -> "ShowingQuerySet":
        return self.filter(seen__range=past(LEASE), classroom__deleted=None)


class Showing(models.Model):
    """It holds only the position on the teacher's board, so no later move can reach a pupil."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="+")
    key = models.CharField(max_length=12, default=new_key)
    """Tells it from the class's earlier ones, so that pupils are called to each once."""

    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    tab = models.CharField(max_length=MAX_ID_LENGTH)
    """The id of the teacher's browser tab, whose next page may go on leading."""
    socket = models.CharField(max_length=MAX_ID_LENGTH)
    """The id of the one socket that leads."""
    seen = models.DateTimeField(default=timezone.now)
    """When that socket was last known to be open."""

    fen = models.CharField(max_length=100)
    last_move = models.CharField(max_length=5, blank=True)
    shapes = models.TextField(blank=True)
    """With spaces between them."""
    comment = models.TextField(blank=True)
    bottom = models.CharField(max_length=1)

    question = models.CharField(max_length=MAX_ID_LENGTH, blank=True)
    """An id, while the class is asked for a move in this position."""
    is_revealed = models.BooleanField(default=False)

    objects = ShowingQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Showing to class {self.pk}"

    def drop_question(self) -> None:
        """Deletes its answers. The caller saves the showing."""
        self.question, self.is_revealed = "", False
        self.answers.all().delete()


class Answer(models.Model):
    """A pupil's move. It is deleted when its question ends."""

    showing = models.ForeignKey(Showing, models.CASCADE, related_name="answers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    move = models.CharField(max_length=5)

    class Meta:
        constraints = [models.UniqueConstraint("showing", "player", name="one_answer_shown")]

    def __str__(self) -> str:
        return self.move
