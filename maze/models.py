import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from gamehall.identity.models import Player
from gamehall.night.models import CODE_LETTERS
from gamehall.results.models import Result
from maze.rules.members import MAX_NAME_LENGTH

CODE_LENGTH = 6
WITHHELD_NAME = _("Anonymous")
DELETED_NAME = gettext_noop("Deleted player")
KEEP_BOT_REPLAYS = timedelta(hours=1)
"""Long enough for a spectator, and too short to push people's replays past the limit."""


def new_room_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_LETTERS)


class PrivateRoom(models.Model):
    """What a private room opens from, so that its code outlives a restart."""

    class Mode(models.TextChoices):
        CLASSIC = "classic", "classic"
        FLAGS = "flags", "flags"

    code = models.CharField(max_length=CODE_LENGTH, primary_key=True)
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.CLASSIC)
    size = models.PositiveSmallIntegerField()
    seats = models.PositiveSmallIntegerField()
    bots = models.PositiveSmallIntegerField()
    """The most that it holds."""
    house_level = models.PositiveSmallIntegerField(default=1)
    """In flags."""
    last_opened = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.code


class RoundQuerySet(models.QuerySet["Round"]):
    def with_shown_winner(self) -> "RoundQuerySet":
        """Adds `shown_winner` for staff, who also see the names that are withheld from others."""
        return self.annotate(shown_winner=Coalesce("winning_player__name", "winner"))

    def with_replay(self) -> "RoundQuerySet":
        return self.filter(replay__isnull=False, runners__gt=0).defer("maze")


class Round(models.Model):
    class Venue(models.TextChoices):
        PUBLIC = "public", _("Public")
        PRIVATE = "private", _("Private")
        NIGHT = "night", _("Game night")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    venue = models.CharField(_("venue"), max_length=10, choices=Venue)
    room = models.CharField(_("room"), max_length=20, blank=True, default="", db_index=True)
    """The room's code. Unless the venue is public, only those who know it may find the round."""
    size = models.PositiveSmallIntegerField(_("size"))
    maze = models.JSONField()
    winner = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    """The name at the time. Pages show `public_winner`."""
    won_by_bot = models.BooleanField(_("won by a bot"), default=False)
    winning_player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, verbose_name=_("winning player")
    )
    bots_only = models.BooleanField(default=False)
    """No person ran in it."""
    duration_ms = models.PositiveIntegerField()
    runners = models.PositiveSmallIntegerField(_("runners"))
    kills = models.PositiveIntegerField(_("kills"))
    finished = models.DateTimeField(_("finished"), default=timezone.now, db_index=True)

    objects = RoundQuerySet.as_manager()

    class Meta:
        ordering = ["-finished"]
        verbose_name = _("round")
        verbose_name_plural = _("rounds")

    def __str__(self) -> str:
        if not self.winner:
            return gettext("Round won by nobody")
        name = self.winning_player.name if self.winning_player else self.winner
        return gettext("Round won by %(name)s") % {"name": name}

    def get_absolute_url(self) -> str:
        return reverse("maze:round", args=[self.id])

    @property
    def seconds(self) -> float:
        return self.duration_ms / 1000

    @property
    def replay_expires(self) -> datetime | None:
        """None for a game night's, which is kept. `MAZE_MAX_REPLAYS` may take another sooner."""
        if self.venue == self.Venue.NIGHT:
            return None
        usual = timedelta(days=settings.MAZE_KEEP_REPLAYS_DAYS)
        return self.finished + (KEEP_BOT_REPLAYS if self.bots_only else usual)

    @property
    def public_winner(self) -> str:
        """The winner's name for the public, or "" if nobody won."""
        if self.won_by_bot or not self.winner:
            return self.winner
        names = (entry.shown_name for entry in self.participants.all() if entry.won)
        return next(names, str(WITHHELD_NAME))


class Participant(models.Model):
    """Ties a name in a round and its replay to the player or the result that staff can moderate.

    Bots have no row, and neither have programs that lost without a ticket.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="participants")
    runner = models.PositiveIntegerField()
    """The id in the replay. A player who left and came back has several."""
    won = models.BooleanField(default=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    result = models.ForeignKey(Result, models.SET_NULL, null=True, related_name="maze_participants")
    is_player_deleted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("round", "runner", name="one_maze_participant")]

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        """Today's name, unless the player is banned or gone, or the result hidden or deleted."""
        player, result = self.player, self.result
        # Every winner gets a result, so a winner's is missing only if it was deleted.
        is_hidden = result.hidden if result else self.won
        named = player or result
        if named is None and self.is_player_deleted:
            return gettext(DELETED_NAME)
        if named is None or is_hidden or (player and player.banned):
            return str(WITHHELD_NAME)
        return named.name


class Replay(models.Model):
    """Apart from its round, which is listed often and kept for longer."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True)
    gzipped = models.BinaryField()

    def __str__(self) -> str:
        return f"Replay of {self.round_id}"


class Heat(models.Model):
    """How far one room of a game night's stage has come."""

    stage = models.CharField(max_length=16)
    number = models.PositiveSmallIntegerField()
    rounds_played = models.PositiveSmallIntegerField(default=0)
    is_over = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("stage", "number", name="one_maze_heat")]

    def __str__(self) -> str:
        return f"Heat {self.number}"


class HeatMark(models.Model):
    heat = models.ForeignKey(Heat, models.CASCADE, related_name="marks")
    player_id = models.BigIntegerField()
    """No foreign key: a player may delete themselves while the heat still writes."""
    wins = models.PositiveSmallIntegerField()
    nearest_steps = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("heat", "player_id", name="one_maze_mark")]

    def __str__(self) -> str:
        return f"{self.wins} wins, {self.nearest_steps} steps from the exit"


class Win(Result):
    class Meta:
        proxy = True
        verbose_name = _("win")
        verbose_name_plural = _("wins")
