from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from gamehall.identity.models import Player
from gamehall.identity.names import MAX_NAME_LENGTH

# Read aloud or off a projector, these are not mistaken for each other.
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
MAX_LABEL_LENGTH = 100


def new_night_code() -> str:
    return get_random_string(5, CODE_LETTERS)


def new_stage_key() -> str:
    return get_random_string(16, CODE_LETTERS)


class Night(models.Model):
    code = models.CharField(max_length=5, unique=True, default=new_night_code)
    title = models.CharField(max_length=60)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_nights")
    classroom = models.ForeignKey(
        "classes.Classroom", models.CASCADE, null=True, editable=False, related_name="nights"
    )
    """The class that it is for. Without one, it is for all who know its code."""
    origin = models.CharField(max_length=300, blank=True)
    """The address that the host chose for the invitation, such as `http://192.168.1.5:8080`."""
    created = models.DateTimeField(default=timezone.now)
    changed = models.DateTimeField(null=True)
    """When someone last joined, or the host last gave an order."""
    locked = models.BooleanField(default=False, db_default=False)
    """Against new joins."""
    refuses_scripts = models.BooleanField(default=False, db_default=False)
    """Set once the host has cleared a flood, which would otherwise be back in seconds."""

    class Meta:
        app_label = "gamehall"

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.code])

    def running_stage(self) -> "NightStage | None":
        return self.stages.filter(status=NightStage.Status.RUNNING).first()

    def is_over(self) -> bool:
        return not self.stages.filter(status__in=NightStage.UNFINISHED).exists()

    def stage_keys(self) -> list[str]:
        return list(self.stages.values_list("key", flat=True))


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
    settings = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING, db_index=True)
    lineup = models.JSONField(default=list)
    starters = models.PositiveSmallIntegerField(default=0)
    ends_at = models.DateTimeField(null=True)
    """As of the last stamp. `gamehall.night.clock.deadline` adds an outage since then."""
    stamped_at_ms = models.BigIntegerField(null=True)

    class Meta:
        app_label = "gamehall"
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.game} ({self.status})"


class EntrantQuerySet(models.QuerySet["Entrant"]):
    def present(self) -> Self:
        """Those who may play. The others keep their placings, should they be let back in."""
        return self.filter(removed=False, player__banned=False)

    def unconfirmed(self) -> Self:
        """Those who give way in a full night."""
        return self.filter(show_by__isnull=False, removed=False, placings=None)

    def scripted(self) -> Self:
        """Those who have had their time to show up."""
        return self.unconfirmed().filter(show_by__lte=timezone.now())


class Entrant(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    """None for a deleted player who has a place."""
    alias = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, default="", db_default="")
    """The name that the host gave them, or that they had at the night's end.

    `gamehall.night.names` has what is shown.
    """
    removed = models.BooleanField(default=False)
    """By the host, or by a ban that held at the night's end."""
    show_by = models.DateTimeField(null=True)
    """Set for a new guest until they open the night's page or a stage, which a loop's never do."""

    objects = EntrantQuerySet.as_manager()

    class Meta:
        app_label = "gamehall"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("night", "player", name="one_entry")]

    def __str__(self) -> str:
        return f"{self.player} in {self.night}"

    @property
    def is_banned(self) -> bool:
        return self.player is not None and self.player.banned

    def is_ranked(self, *, is_over: bool) -> bool:
        """A ban after the night's end hides their name, and leaves their place."""
        return not self.removed and (is_over or not self.is_banned)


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
