from django.db import models
from django.utils.translation import gettext_lazy as _

from chess_app.models import Game
from chess_app.tournaments.rules.crosstable import Result
from gamehall.events.models import Entrant, Event

MAX_SWISS_ROUNDS = 15
MAX_KEIZER_ROUNDS = 150

new_code = new_feed_key = str
"""The first migration names these as the defaults of columns that are gone."""


class Tournament(Event):
    """Change it through `chess_app.tournaments.running`."""

    path = "/chess/tournaments/"

    class System(models.TextChoices):
        SWISS = "swiss", _("Swiss")
        ROUND_ROBIN = "round_robin", _("Round robin")
        KEIZER = "keizer", _("Keizer")

    class Venue(models.TextChoices):
        HALL = "hall", _("In the hall")
        BOARDS = "boards", _("On real boards")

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
    next_round_ms = models.BigIntegerField(null=True, db_index=True, editable=False)
    """The hall time at which a round begins by itself."""

    class Meta:
        verbose_name = _("chess tournament")
        verbose_name_plural = _("chess tournaments")

    @property
    def is_swiss(self) -> bool:
        return self.system == self.System.SWISS

    @property
    def is_keizer(self) -> bool:
        return self.system == self.System.KEIZER

    @property
    def most_rounds(self) -> int:
        """Up to which it can be opened again for another round."""
        if self.is_keizer:
            return MAX_KEIZER_ROUNDS
        return MAX_SWISS_ROUNDS if self.is_swiss and not self.stage else 0

    @property
    def is_round_robin(self) -> bool:
        return self.system == self.System.ROUND_ROBIN

    @property
    def is_in_hall(self) -> bool:
        return self.venue == self.Venue.HALL


class Entry(Entrant):
    rating = models.PositiveSmallIntegerField(null=True)
    """At the time of entry. It seeds the field."""
    seat = models.PositiveSmallIntegerField(null=True)
    """The pairing number, from when it is fixed: a round robin's start, or a Swiss's end."""
    byes = models.JSONField(default=list)
    """The numbers of the rounds for which a half-point bye was asked."""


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
        """An action names the draft that it was meant for, so that a repeat changes nothing."""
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
