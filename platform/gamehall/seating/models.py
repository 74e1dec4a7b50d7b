"""What is known of a pupil during a lesson. All of it is deleted a few hours later."""

from datetime import datetime, timedelta

from django.db import models

from gamehall.identity.models import Player
from gamehall.seating.rules import Error, Record
from gamehall.waits import coming

LEASE = timedelta(seconds=75)
"""How long a pupil counts as here if the server that holds their socket has crashed."""
MAX_TEXT = 120
"""Characters of an error's message, and of its line."""


class Effort(models.Model):
    """A pupil's `Record` in one editor."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="efforts")
    game = models.CharField(max_length=50)
    lesson = models.CharField(max_length=50, blank=True)
    """As in the workshop's `Draft`."""
    left = models.DateTimeField(null=True)
    """When the pupil went elsewhere. It is noted once their next page opens."""
    report = models.CharField(max_length=32, blank=True)
    """The id of the last one, which may come again."""

    since = models.DateTimeField()
    has_got_further = models.BooleanField(default=False)
    repeats = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    best_run = models.FloatField(null=True)
    best_check = models.FloatField(null=True)
    error_kind = models.CharField(max_length=20, blank=True)
    error_detail = models.CharField(max_length=MAX_TEXT, blank=True)
    error_line = models.PositiveIntegerField(null=True)
    error_code = models.CharField(max_length=MAX_TEXT, blank=True)
    error_seed = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", "lesson", name="one_effort")]

    def __str__(self) -> str:
        return f"{self.player}: {self.game} {self.lesson}"

    @property
    def place(self) -> tuple[str, str]:
        return self.game, self.lesson

    @property
    def record(self) -> Record:
        error = Error(
            self.error_kind, self.error_detail, self.error_line, self.error_code, self.error_seed
        )
        return Record(
            self.since,
            self.has_got_further,
            error if error.kind else None,
            self.repeats,
            self.failures,
            self.best_run,
            self.best_check,
        )

    @record.setter
    def record(self, record: Record) -> None:
        values = dict(vars(record))
        error = values.pop("error") or Error(kind="")
        values |= {f"error_{name}": value for name, value in vars(error).items()}
        for name, value in values.items():
            setattr(self, name, value)


class Desk(models.Model):
    """Where a pupil is, by the word of the page that was last in front of them."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    path = models.CharField(max_length=200, blank=True)
    socket = models.CharField(max_length=32, blank=True)
    """The id of that page's socket, while it is open."""
    here_until = models.DateTimeField()
    effort = models.ForeignKey(Effort, models.SET_NULL, null=True, related_name="+")
    """In the editor that they were in last."""
    hand = models.DateTimeField(null=True)
    """When it was raised, while it is up."""

    def __str__(self) -> str:
        return str(self.player)

    @property
    def is_taken(self) -> bool:
        earliest, latest = coming(LEASE)
        return earliest < self.here_until <= latest


def stamp_of(hand: datetime) -> str:
    """Tells one raising of a hand from the next."""
    return str(round(hand.timestamp() * 1000))
