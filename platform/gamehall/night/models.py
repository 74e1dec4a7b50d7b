from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.identity.models import Player

# Read aloud or off a projector, these are not mistaken for each other.
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def new_night_code() -> str:
    return get_random_string(5, CODE_LETTERS)


def new_stage_key() -> str:
    return get_random_string(16, CODE_LETTERS)


class Night(models.Model):
    code = models.CharField(max_length=5, unique=True, default=new_night_code)
    title = models.CharField(max_length=60)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_nights")
    origin = models.CharField(max_length=300, blank=True)
    """The address that the host chose for the invitation, such as `http://192.168.1.5:8080`."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "gamehall"

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.code])


class NightStage(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        SKIPPED = "skipped"

    night = models.ForeignKey(Night, models.CASCADE, related_name="stages")
    key = models.CharField(max_length=16, unique=True, default=new_stage_key)
    game = models.CharField(max_length=50)
    settings = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    lineup = models.JSONField(default=list)
    starters = models.PositiveSmallIntegerField(default=0)
    ends_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "gamehall"
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.game} ({self.status})"


class Entrant(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries")
    removed = models.BooleanField(default=False)

    class Meta:
        app_label = "gamehall"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("night", "player", name="one_entry")]

    def __str__(self) -> str:
        return f"{self.player} in {self.night}"


class Placing(models.Model):
    """Where an entrant came in a stage that is done."""

    stage = models.ForeignKey(NightStage, models.CASCADE, related_name="placings")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="placings")
    place = models.PositiveSmallIntegerField()
    points = models.FloatField()
    label = models.CharField(max_length=100)

    class Meta:
        app_label = "gamehall"
        constraints = [models.UniqueConstraint("stage", "entrant", name="one_placing")]

    def __str__(self) -> str:
        return f"{self.place}. {self.label}"
