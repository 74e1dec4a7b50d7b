from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from gamehall.events.models import CODE_LETTERS as CODE_LETTERS
from gamehall.events.models import Entrant, Event
from gamehall.refusal import Refused

MAX_LABEL_LENGTH = 100
MAX_STAGES = 40
ENCORE_WITHIN = timedelta(hours=1)
"""For so long after its end, one more stage opens a night again."""

new_night_code = str
"""The first migration names this as the default of a column that is gone."""


def new_stage_key() -> str:
    return get_random_string(16, CODE_LETTERS)


def too_many_stages() -> Refused:
    return Refused("tooManyStages", "A night holds %(most)s stages at most.", most=MAX_STAGES)


class Night(Event):
    path = "/night/"

    class Meta:
        app_label = "gamehall"
        verbose_name = _("game night")
        verbose_name_plural = _("game nights")

    @property
    def can_go_on(self) -> bool:
        return not self.ended or (
            not self.abandoned and timezone.now() < self.ended + ENCORE_WITHIN
        )

    def running_stage(self) -> "NightStage | None":
        return self.stages.filter(status=NightStage.Status.RUNNING).first()


class NightStage(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        SKIPPED = "skipped"

    UNFINISHED = (Status.WAITING, Status.RUNNING)

    night = models.ForeignKey(Night, models.CASCADE, related_name="stages")
    key = models.CharField(max_length=16, unique=True, default=new_stage_key)
    game = models.CharField(max_length=50)
    mode = models.CharField(max_length=50, default="classic")
    """Its key in the game's `stages()`."""
    position = models.PositiveIntegerField(default=0)
    settings = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    lineup = models.JSONField(default=list)
    starters = models.PositiveSmallIntegerField(default=0)
    ends_at = models.DateTimeField(null=True)
    """As of the last heartbeat. `gamehall.night.clock.deadline` adds an outage since then."""
    stamped_at_ms = models.BigIntegerField(null=True)

    class Meta:
        app_label = "gamehall"
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return f"{self.game} ({self.status})"


class TeamGame(models.Model):
    """How one of a team stage's games stands, as its room last reported."""

    stage = models.ForeignKey(NightStage, models.CASCADE, related_name="team_games")
    number = models.PositiveSmallIntegerField()
    sun_score = models.IntegerField(default=0)
    moon_score = models.IntegerField(default=0)
    played_ms = models.PositiveIntegerField(default=0)
    arrived = models.JSONField(default=list)
    """The places in the stage's line-up of those who have taken their seat."""
    ended = models.DateTimeField(null=True)

    class Meta:
        app_label = "gamehall"
        constraints = [models.UniqueConstraint("stage", "number", name="one_team_game")]

    def __str__(self) -> str:
        return f"{self.sun_score} : {self.moon_score}"


class Placing(models.Model):
    """Where an entrant came in a stage that is done, among all who took part in it.

    Pages show the places and points among those who are still ranked.
    """

    stage = models.ForeignKey(NightStage, models.CASCADE, related_name="placings")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="placings")
    place = models.PositiveSmallIntegerField()
    points = models.FloatField()
    label = models.CharField(max_length=MAX_LABEL_LENGTH)
    label_phrase = models.JSONField(null=True)

    class Meta:
        app_label = "gamehall"
        constraints = [models.UniqueConstraint("stage", "entrant", name="one_placing")]

    def __str__(self) -> str:
        return f"{self.place}. {self.label}"
