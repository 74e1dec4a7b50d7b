from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.functional import cached_property

from gamehall.games import GameConfig, games
from gamehall.identity.models import Player
from gamehall.text import from_columns


class ResultQuerySet(models.QuerySet["Result"]):
    def visible(self, game: str, *categories: str) -> "ResultQuerySet":
        """What a game's own scoreboard may show."""
        shown = self.filter(game=game, category__in=categories, hidden=False)
        return shown.exclude(player__banned=True)

    def with_shown_name(self) -> "ResultQuerySet":
        """Makes `shown_name` a column, to group or sort by, and spares it a query for each row."""
        return self.annotate(shown_name=Coalesce("player__name", "name"))  # type: ignore[no-redef]


class Result(models.Model):
    """One player's outcome of one game, run or round. Made by `record`."""

    uid = models.CharField(max_length=100, unique=True)
    """Chosen by the game, so that recording twice stores once."""
    game = models.CharField(max_length=50)
    """The app's label."""
    category = models.CharField(max_length=50, blank=True)
    """Boards rank by category. A result in none of theirs shows only in a profile."""
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True)
    name = models.CharField(max_length=100)
    """Stands in where there is no player."""
    score = models.BigIntegerField(default=0)
    duration_ms = models.BigIntegerField(default=0)
    summary = models.CharField(max_length=200, blank=True)
    """In English."""
    summary_phrase = models.JSONField(null=True, editable=False)
    link = models.CharField(max_length=200, blank=True)
    """The path of its review or replay."""
    hidden = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    objects = ResultQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index("game", "category", models.F("score").desc(), "duration_ms", name="best")
        ]

    def __str__(self) -> str:
        return f"{self.name}: {self.summary or self.score}"

    @cached_property
    def shown_name(self) -> str:
        return self.player.name if self.player else self.name

    @property
    def game_config(self) -> GameConfig | None:
        """None if the hall no longer shows the game."""
        return next((game for game in games() if game.label == self.game), None)

    @property
    def shown_summary(self) -> str:
        return from_columns(self.summary, self.summary_phrase)


class Standing(models.Model):
    """A player's place on a board in a period, kept up so that a page reads few rows."""

    board = models.CharField(max_length=50)
    period = models.CharField(max_length=12)
    player = models.ForeignKey(Player, models.CASCADE)
    merit = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("board", "period", "player", name="one_standing")]
        indexes = [models.Index(fields=["board", "period", "-merit", "player"], name="ranking")]

    def __str__(self) -> str:
        return f"{self.board} {self.period}: {self.merit}"


class TeamReplay(models.Model):
    """A live game of a team mode. It holds no name: those come from the game's results."""

    uid = models.CharField(max_length=64, unique=True)
    game = models.CharField(max_length=50)
    """The app's label."""
    content = models.BinaryField()
    """A `MatchReplay` as JSON, in gzip."""
    seats = models.JSONField()
    """For each seat, the uid of its player's result, "" for someone without one, or null."""
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.uid
