import secrets
from datetime import timedelta

from django.db import models
from django.db.models.functions import Concat
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from chess_app.phrases import level_title
from chess_app.rules.clock import Clock
from chess_app.rules.endings import Ending, Reason
from chess_app.rules.levels import LEVELS
from chess_app.rules.match import Match
from chess_app.rules.positions import replay, write_moves
from gamehall.identity.models import Player
from gamehall.identity.names import MAX_NAME_LENGTH
from gamehall.results.models import Result

ACTIVE_FOR = timedelta(minutes=3)
RESULT_PREFIX = "chess:"
LEVEL_CHOICES = {number: lazy(str, str)(level_title(number)) for number in LEVELS}


def new_key() -> str:
    return secrets.token_urlsafe(16)


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> "GameQuerySet":
        return self.filter(outcome="")

    def over(self) -> "GameQuerySet":
        return self.exclude(outcome="")

    def with_shown_score(self) -> "GameQuerySet":
        """Adds `shown_score`, which is None once a moderator has hidden or deleted the result."""
        uid = Concat(models.Value(RESULT_PREFIX), models.OuterRef("key"))
        stands = models.Exists(Result.objects.filter(uid=uid, hidden=False))
        return self.annotate(shown_score=models.Case(models.When(stands, then="score")))

    def active(self) -> "GameQuerySet":
        return self.running().filter(updated__gt=timezone.now() - ACTIVE_FOR)


class Game(models.Model):
    """A stored `Match`. Change it through `chess_app.games.store`, which keeps writers apart."""

    class Outcome(models.TextChoices):
        RUNNING = "", pgettext_lazy("chess game", "Running")
        WIN = "win", pgettext_lazy("chess game", "Won")
        DRAW = "draw", pgettext_lazy("chess game", "Drawn")
        LOSS = "loss", pgettext_lazy("chess game", "Lost")
        UNFINISHED = "unfinished", pgettext_lazy("chess game", "Unfinished")

    key = models.CharField(max_length=22, unique=True, default=new_key)
    """The unguessable part of its review's address."""
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="chess_games", verbose_name=_("player")
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    """Never shown. Nodes of release 1.0 read it, while a cluster is upgraded node by node."""
    color = models.CharField(_("color"), max_length=1, choices={"w": _("White"), "b": _("Black")})
    level = models.PositiveSmallIntegerField(_("level"), choices=LEVEL_CHOICES)
    stage = models.CharField(max_length=16, blank=True, db_index=True)
    """The key of the game-night stage that it is part of."""
    start_fen = models.CharField(max_length=100)
    start_ms = models.PositiveIntegerField(null=True)
    """What its clock began with."""
    created = models.DateTimeField(_("created"), default=timezone.now)

    revision = models.PositiveIntegerField(default=0)
    """Counts the writes, so that a writer can tell that another came first."""
    updated = models.DateTimeField(_("updated"), default=timezone.now)
    moves = models.TextField(blank=True)
    """In UCI. These are the game; `fen` only spares lists from replaying them."""
    fen = models.CharField(max_length=100)
    practice = models.BooleanField(_("practice"), default=False)
    budget_ms = models.BigIntegerField(null=True)
    increment_ms = models.PositiveIntegerField(default=0)
    flag_at_ms = models.BigIntegerField(null=True, db_index=True)
    outcome = models.CharField(_("outcome"), max_length=10, choices=Outcome, blank=True)
    reason = models.CharField(max_length=20, blank=True)
    score = models.PositiveIntegerField(_("score"), null=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [models.Index(fields=["outcome", "updated"], name="chess_game_age")]
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(outcome=""), name="one_running_chess_game"
            )
        ]

    def __str__(self) -> str:
        parts = {"name": self.player.name, "level": self.level}
        return gettext("%(name)s against Stockfish level %(level)s") % parts

    def get_absolute_url(self) -> str:
        return reverse("chess:review", args=[self.key])

    @property
    def result_uid(self) -> str:
        return RESULT_PREFIX + self.key

    @property
    def move_count(self) -> int:
        return (len(self.moves.split()) + 1) // 2

    @property
    def ending(self) -> Ending | None:
        winners = {"win": self.color == "w", "loss": self.color != "w"}
        return Ending(Reason(self.reason), winners.get(self.outcome)) if self.outcome else None

    @property
    def shown_ending(self) -> str:
        return gettext(str(self.ending)) if self.outcome else ""

    @property
    def time_control(self) -> str:
        """As the form for a new game takes it. Empty without a clock."""
        if not self.start_ms:
            return ""
        return f"{self.start_ms // 1000}+{self.increment_ms // 1000}".removesuffix("+0")

    def as_match(self) -> Match:
        clock = None
        if self.budget_ms is not None:
            clock = Clock(self.budget_ms, self.increment_ms, self.flag_at_ms)
        return Match(
            replay(self.start_fen, self.moves),
            self.color == "w",
            LEVELS[self.level],
            clock,
            practice=self.practice,
            contest=bool(self.stage),
            ending=self.ending,
        )

    @staticmethod
    def columns_of(match: Match) -> dict[str, object]:
        """The columns that change as a match goes on."""
        clock, ending = match.clock, match.ending
        return {
            "moves": write_moves(match.board.move_stack),
            "fen": match.board.fen(),
            "practice": match.practice,
            "budget_ms": clock and clock.budget_ms,
            "increment_ms": clock.increment_ms if clock else 0,
            "flag_at_ms": clock and clock.flag_at_ms,
            "outcome": ending.outcome_for(match.color) if ending else "",
            "reason": ending.reason.value if ending else "",
            "score": match.score,
        }


class HallTime(models.Model):
    """One row: the last stamp of the time that clocks run on. See `games/hall_time.py`."""

    time_ms = models.BigIntegerField(default=0)
    stamped_at_ms = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.time_ms} ms"


class Score(Result):
    class Meta:
        proxy = True
        verbose_name = _("score")
        verbose_name_plural = _("scores")
