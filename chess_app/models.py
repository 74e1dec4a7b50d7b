import secrets
from datetime import timedelta

import chess
import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from chess_app.rules.clock import Clock
from chess_app.rules.endings import Ending, Reason
from chess_app.rules.levels import LEVELS
from chess_app.rules.match import Match
from chess_app.rules.positions import replay, write_moves
from chess_app.rules.review import Assessment
from gamehall.identity.models import Player
from gamehall.identity.names import MAX_NAME_LENGTH
from gamehall.results.models import Result

LIVELY_FOR = timedelta(minutes=3)
REVIEW_FORMAT = 1


def new_key() -> str:
    return secrets.token_urlsafe(16)


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> "GameQuerySet":
        return self.filter(outcome="")

    def over(self) -> "GameQuerySet":
        return self.exclude(outcome="")

    def lively(self) -> "GameQuerySet":
        return self.running().filter(updated__gt=timezone.now() - LIVELY_FOR)


class Game(models.Model):
    """A `Match` at rest. Change it through `chess_app.tables`, which keeps writers apart."""

    class Outcome(models.TextChoices):
        RUNNING = "", "Running"
        WIN = "win", "Won"
        DRAW = "draw", "Drawn"
        LOSS = "loss", "Lost"
        UNFINISHED = "unfinished", "Unfinished"

    key = models.CharField(max_length=22, unique=True, default=new_key)
    """The unguessable part of its review's address."""
    player = models.ForeignKey(Player, models.CASCADE, related_name="chess_games")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    color = models.CharField(max_length=1, choices={"w": "White", "b": "Black"})
    level = models.PositiveSmallIntegerField(choices={n: LEVELS[n].title for n in LEVELS})
    stage = models.CharField(max_length=16, blank=True, db_index=True)
    """The key of the game-night stage that it is part of."""
    start_fen = models.CharField(max_length=100)
    created = models.DateTimeField(default=timezone.now)

    revision = models.PositiveIntegerField(default=0)
    """Counts the writes, so that a writer can tell that another came first."""
    updated = models.DateTimeField(default=timezone.now)
    moves = models.TextField(blank=True)
    """In UCI. These are the game; `fen` only spares lists from replaying them."""
    fen = models.CharField(max_length=100)
    practice = models.BooleanField(default=False)
    budget_ms = models.BigIntegerField(null=True)
    increment_ms = models.PositiveIntegerField(default=0)
    flag_at_ms = models.BigIntegerField(null=True, db_index=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    reason = models.CharField(max_length=20, blank=True)
    score = models.PositiveIntegerField(null=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["outcome", "updated"], name="chess_game_age")]
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(outcome=""), name="one_running_chess_game"
            )
        ]

    def __str__(self) -> str:
        return f"{self.name} against {self.opponent}"

    def get_absolute_url(self) -> str:
        return reverse("chess:review", args=[self.key])

    @property
    def opponent(self) -> str:
        return f"Stockfish level {self.level}"

    @property
    def move_count(self) -> int:
        return (len(self.moves.split()) + 1) // 2

    @property
    def ending(self) -> Ending | None:
        winners = {"win": self.color == "w", "loss": self.color != "w"}
        return Ending(Reason(self.reason), winners.get(self.outcome)) if self.outcome else None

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

    def pgn_tags(self) -> dict[str, str]:
        names = (self.name, self.opponent) if self.color == "w" else (self.opponent, self.name)
        ending = self.ending
        return {
            "Event": "Gamehall practice" if self.practice else "Gamehall",
            "Date": f"{timezone.localdate(self.created):%Y.%m.%d}",
            "White": names[0],
            "Black": names[1],
            "Result": ending.result if ending else "*",
            "Termination": str(ending or "unterminated"),
        }


class Review(models.Model):
    """The engine's view of every position of a game that was played here or brought as PGN."""

    key = models.CharField(max_length=22, unique=True, default=new_key)
    game = models.OneToOneField(Game, models.CASCADE, null=True)
    uploader = models.ForeignKey(Player, models.CASCADE, null=True, related_name="chess_uploads")
    uploaded_tags = models.JSONField(default=dict)
    start_fen = models.CharField(max_length=100)
    moves = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now)

    format = models.PositiveSmallIntegerField(default=REVIEW_FORMAT)
    findings = models.JSONField(default=list)
    """An `Assessment` for each position so far."""
    done = models.BooleanField(default=False, db_index=True)
    lease = models.CharField(max_length=22, blank=True)
    """Names the claim of the worker that may write to it."""
    lease_ends = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Review {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("chess:review", args=[self.key])

    @property
    def tags(self) -> dict[str, str]:
        return self.game.pgn_tags() if self.game else dict(self.uploaded_tags)

    def board(self) -> chess.Board:
        return replay(self.start_fen, self.moves)

    def assessments(self) -> list[Assessment]:
        return msgspec.convert(self.findings, list[Assessment])


class HallTime(models.Model):
    """One row: the last stamp of the time that clocks run on. See `rules/hall_time.py`."""

    time_ms = models.BigIntegerField(default=0)
    stamped_at_ms = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.time_ms} ms"


class Score(Result):
    class Meta:
        proxy = True


class Imprint(models.Model):
    """Who runs this hall. There is one at most."""

    operator = models.CharField(max_length=200)
    address = models.TextField(blank=True)
    email = models.EmailField(blank=True)
    phone = models.CharField(max_length=50, blank=True)
    notes = models.TextField(blank=True, help_text="Anything else that the law asks of you.")

    class Meta:
        verbose_name_plural = "imprint"

    def __str__(self) -> str:
        return self.operator
