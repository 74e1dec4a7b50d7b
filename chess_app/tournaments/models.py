import secrets
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from chess_app.models import Game
from chess_app.tournaments.rules.crosstable import Result
from gamehall.identity.models import Player
from gamehall.identity.titles import MAX_TITLE_LENGTH
from gamehall.night.models import CODE_LETTERS

CODE_LENGTH = 6
MAX_TYPED_NAME_LENGTH = 33
KEEP_UNPLAYED_FOR = timedelta(days=60)


def new_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_LETTERS)


def new_feed_key() -> str:
    return secrets.token_hex(16)


class Tournament(models.Model):
    """Change it through `chess_app.tournaments.running`."""

    class System(models.TextChoices):
        SWISS = "swiss", _("Swiss")
        ROUND_ROBIN = "round_robin", _("Round robin")

    class Venue(models.TextChoices):
        HALL = "hall", _("In the hall")
        BOARDS = "boards", _("On real boards")

    code = models.CharField(_("code"), max_length=CODE_LENGTH, unique=True, default=new_code)
    feed_key = models.CharField(max_length=32, unique=True, default=new_feed_key, editable=False)
    """Opens its socket. Only those who may see its pages are told it."""
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH)
    organiser = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="organised_tournaments",
        verbose_name=_("organiser"),
    )
    classroom = models.ForeignKey(
        "classes.Classroom", models.CASCADE, null=True, related_name="+", verbose_name=_("class")
    )
    stage = models.CharField(max_length=16, null=True, blank=True, unique=True, editable=False)
    """The key of the game-night stage that it is."""

    system = models.CharField(_("system"), max_length=12, choices=System, default=System.SWISS)
    venue = models.CharField(_("played"), max_length=6, choices=Venue, default=Venue.HALL)
    swiss_rounds = models.PositiveSmallIntegerField(_("rounds"), default=5)
    time_control = models.CharField(_("clock"), max_length=12, blank=True)
    """As PGN writes it: `300+3`. Empty on real boards."""
    rated = models.BooleanField(_("rated"), default=False)
    automatic = models.BooleanField(default=False, editable=False)
    """Each round after the first begins by itself."""
    takes_entries = models.BooleanField(default=True, editable=False)

    created = models.DateTimeField(_("created"), default=timezone.now)
    updated = models.DateTimeField(_("updated"), default=timezone.now)
    next_round_at = models.DateTimeField(null=True, db_index=True, editable=False)
    ended = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("chess:tournaments:page", args=[self.code])

    @property
    def is_round_robin(self) -> bool:
        return self.system == self.System.ROUND_ROBIN

    @property
    def is_in_hall(self) -> bool:
        return self.venue == self.Venue.HALL

    @property
    def expires(self) -> datetime | None:
        """When it is deleted, if it is no class's and none of its rounds has begun."""
        is_kept = self.classroom_id or self.rounds.exclude(started=None).exists()
        return None if is_kept else self.updated + KEEP_UNPLAYED_FOR


class Entry(models.Model):
    """A hall player, or a name that the organiser typed. With neither, the player was deleted."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"
        """Only the organiser can bring them back."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="tournament_entries"
    )
    typed_name = models.CharField(max_length=MAX_TYPED_NAME_LENGTH, blank=True)
    night_name = models.CharField(max_length=MAX_TYPED_NAME_LENGTH, blank=True)
    """What a game night calls the player, where that is not their hall name."""
    final_name = models.CharField(max_length=MAX_TYPED_NAME_LENGTH + 10, blank=True)
    """What they were called when the tournament ended, with the number of a namesake."""
    rating = models.PositiveSmallIntegerField(null=True)
    """At the time of entry. It seeds the field."""
    seat = models.PositiveSmallIntegerField(null=True)
    """The pairing number, from when it is fixed: a round robin's start, or a Swiss's end."""
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    byes = models.JSONField(default=list)
    """The numbers of the rounds for which a half-point bye was asked."""

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint("tournament", "player", name="one_tournament_entry"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.is_banned:
            return gettext("Removed player")
        return self.final_name or self.own_name or gettext("Deleted player")

    @property
    def own_name(self) -> str:
        """Empty for a deleted player."""
        return (self.night_name or self.player.name) if self.player else self.typed_name

    @property
    def is_banned(self) -> bool:
        return self.player is not None and self.player.banned

    @property
    def is_playing(self) -> bool:
        is_there = not self.player.banned if self.player else bool(self.typed_name)
        return is_there and self.status == self.Status.PLAYING


class Round(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    started = models.DateTimeField(null=True)
    """Until then its pairings are a draft, which the organiser may change."""
    edits = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("tournament", "number", name="one_round_a_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def version(self) -> str:
        """An order names the draft that it was meant for, so that a repeat changes nothing."""
        return f"{self.pk}.{self.edits}"


class Pairing(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings")
    board = models.PositiveSmallIntegerField()
    white = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    black = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")
    """None where `white` is the odd player, who gets the bye."""
    result = models.CharField(max_length=7, blank=True, db_index=True)
    """A `Result`. Once set, it counts, whatever became of the game."""
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="tournament_board")
    opened_ms = models.BigIntegerField(default=0)
    """The hall time at which the game began, to tell who has been at the board since."""

    class Meta:
        ordering = ["board"]

    def __str__(self) -> str:
        return f"Board {self.board}"

    @property
    def is_pending(self) -> bool:
        return self.black_id is not None and self.result == Result.PENDING
