from datetime import datetime, timedelta
from typing import Any, ClassVar, Self, TypeVar, cast

from django.apps import apps
from django.db import models
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.identity.models import Player

# Read aloud or off a projector, these are not mistaken for each other.
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
MAX_TITLE_LENGTH = 60
KEEP_UNPLAYED_FOR = timedelta(days=180)

AnyEntrant = TypeVar("AnyEntrant", bound="Entrant")


class Event(models.Model):
    """Each kind is a subclass, with its own settings as fields. Change one within `changing`."""

    path: ClassVar[str]
    """Where the pages of a kind are, such as `/night/`."""

    kind = models.CharField(max_length=100, editable=False)
    """The label of its subclass."""
    code = models.CharField(_("code"), max_length=CODE_LENGTH, unique=True)
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH)
    owner = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="events", verbose_name=_("organiser")
    )
    classroom = models.ForeignKey(
        "classes.Classroom",
        models.CASCADE,
        null=True,
        related_name="events",
        verbose_name=_("class"),
    )
    """The class that it is for. Without one, it is for all who know its code."""
    part_of = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="parts", editable=False
    )
    """The event that decides who its entrants are, as a night does for its tournament."""
    origin = models.CharField(max_length=300, blank=True, editable=False)
    """The address that the organiser chose for the invitation: `http://192.168.1.5:8080`."""
    locked = models.BooleanField(default=False, editable=False)
    """Against new entrants."""
    played = models.BooleanField(default=False, editable=False)
    """Whether anything was ever played or handed in. It is then kept for good.

    `changing` sets it with the first result on record. A kind may set it sooner.
    """
    abandoned = models.BooleanField(default=False, editable=False)
    """Whether it was ended by its owner's deletion."""
    created = models.DateTimeField(_("created"), default=timezone.now)
    updated = models.DateTimeField(_("updated"), default=timezone.now)
    ended = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("event")
        verbose_name_plural = _("events")

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind = self.kind or self._meta.label
        while not self.code:
            code = get_random_string(CODE_LENGTH, CODE_LETTERS)
            self.code = "" if Event.objects.filter(code=code).exists() else code
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"{self.subclass.path}{self.code}/"

    def reread(self) -> Self | None:
        """Afresh, and as an instance of its own subclass. None if it has been deleted."""
        return cast("Self | None", self.subclass._default_manager.filter(pk=self.pk).first())

    @property
    def subclass(self) -> type[Self]:
        return apps.get_model(self.kind)

    @property
    def kind_name(self) -> str:
        return str(self.subclass._meta.verbose_name)

    @property
    def join_path(self) -> str:
        return f"/join/{self.code}"

    @property
    def expires(self) -> datetime | None:
        """When it is deleted, if it is no class's and nothing was played."""
        is_kept = self.played or self.classroom_id or self.part_of_id
        return None if is_kept else self.updated + KEEP_UNPLAYED_FOR


class EntrantQuerySet(models.QuerySet[AnyEntrant]):
    def playing(self) -> Self:
        """The players for whom `is_playing` holds."""
        return self.filter(status=Entrant.Status.PLAYING, player__banned=False)


class Entrant(models.Model):
    """A player, or a name that the organiser typed. With neither, the player was deleted."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        WITHDRAWN = "withdrawn"
        """They keep what is on record, and can come back."""
        REMOVED = "removed"
        """By the organiser, or by a ban that held at the end. Only the organiser can undo it."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    name = models.CharField(max_length=50, blank=True)
    """Different from every other in the event. Pages and files use `shown_name`."""
    name_locked = models.BooleanField(default=False)
    """The organiser chose the name, so the player's own rename leaves it alone."""
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    has_come = models.BooleanField(default=True)
    """False for a new guest until a page of theirs has been open, which a loop's never is."""
    is_busy = models.BooleanField(default=False)
    """Their game has begun, and their page has said that they are in another."""
    place = models.PositiveSmallIntegerField(null=True)
    points = models.FloatField(null=True)
    """Both are copied from the standings of an event that has ended, for the pages that list it."""

    objects = EntrantQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("event", "player", name="one_entrant")]

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        if self.is_banned:
            return gettext("Removed player")
        return self.name or gettext("Deleted player")

    @property
    def is_banned(self) -> bool:
        return self.player is not None and self.player.banned

    @property
    def is_gone(self) -> bool:
        """Whether their player is banned or deleted."""
        return self.is_banned or not self.name

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING and not self.is_gone

    def is_ranked(self, event: Event) -> bool:
        """A ban after the end hides their name, and leaves their place."""
        return self.status != self.Status.REMOVED and bool(event.ended or not self.is_banned)
