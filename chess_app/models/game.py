import secrets
import string
from datetime import datetime, timedelta

import chess
from django.db import models
from django.db.models import Q
from django.db.models.functions import Concat
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from chess_app.phrases import level_title
from chess_app.rules.clock import TimeControl, to_column
from chess_app.rules.ends.endings import UNFINISHED, Ending, Reason
from chess_app.rules.levels import LEVELS
from chess_app.rules.match import Match, Seat
from chess_app.rules.positions import read_color, replay, write_color, write_moves
from chess_app.rules.terms import Terms
from chess_app.rules.variants import PAWN_WARS, STANDARD, Variant, variant_from
from gamehall.identity.models import Player
from gamehall.results.models import Result
from gamehall.waits import past

ACTIVE_FOR = timedelta(minutes=3)
UNFINISHED_KEPT_FOR = timedelta(days=30)
RESULT_PREFIX = "chess:"
LEVEL_CHOICES = {number: lazy(str, str)(level_title(number)) for number in LEVELS}
SIDES = {"w": _("White"), "b": _("Black")}
SHORT_KEY_LENGTH = 8
_LIVE_PATHS = {STANDARD: "/chess/game/", PAWN_WARS: "/chess/learn/pawn-wars/"}
"""A focus goes by paths, so each variant is played at its own."""


def new_key() -> str:
    return secrets.token_urlsafe(16)


def new_short_key() -> str:
    """For a link that is passed around. Programs written for lichess expect this form."""
    alphabet = string.ascii_letters + string.digits
    return "".join(secrets.choice(alphabet) for _ in range(SHORT_KEY_LENGTH))


class GameQuerySet(models.QuerySet["Game"]):
    def of(self, player_id: int) -> "GameQuerySet":
        return self.filter(Q(white=player_id) | Q(black=player_id))

    def running(self) -> "GameQuerySet":
        return self.filter(reason="")

    def paused(self) -> "GameQuerySet":
        return self.running().exclude(paused_until_ms=None)

    def over(self) -> "GameQuerySet":
        return self.exclude(reason="")

    def unfinished(self) -> "GameQuerySet":
        """Over without a result."""
        return self.filter(reason__in=UNFINISHED, winner="")

    def expired(self) -> "GameQuerySet":
        """Those whose `expires` has passed."""
        old = self.unfinished().filter(updated__lt=timezone.now() - UNFINISHED_KEPT_FOR)
        return old.filter(stage="").exclude(source=Game.Source.TOURNAMENT)

    def solo(self) -> "GameQuerySet":
        return self.filter(source=Game.Source.SOLO)

    def live(self) -> "GameQuerySet":
        """Those that have a `live_url`."""
        return self.exclude(source=Game.Source.SOLO)

    def standard(self) -> "GameQuerySet":
        return self.exclude(start_fen=PAWN_WARS.start_fen)

    def pawn_wars(self) -> "GameQuerySet":
        return self.filter(start_fen=PAWN_WARS.start_fen)

    def between_people(self) -> "GameQuerySet":
        """Bot accounts are people here: neither seat is the engine's."""
        return self.filter(level=None)

    def engine_to_move(self) -> "GameQuerySet":
        turn = Q(white=None, fen__contains=" w ") | Q(black=None, fen__contains=" b ")
        return self.filter(turn, level__isnull=False)

    def with_players(self) -> "GameQuerySet":
        return self.select_related("white", "black")

    def with_shown_score(self) -> "GameQuerySet":
        """Adds `shown_score`, which is None once a moderator has hidden or deleted the result."""
        uid = Concat(models.Value(RESULT_PREFIX), models.OuterRef("key"))
        stands = models.Exists(Result.objects.filter(uid=uid, hidden=False))
        return self.annotate(shown_score=models.Case(models.When(stands, then="score")))

    def active(self) -> "GameQuerySet":
        return self.running().filter(updated__range=past(ACTIVE_FOR))


class Game(models.Model):
    """A stored `Match`. Change it through `chess_app.games.store`, which keeps writers apart."""

    class Source(models.TextChoices):
        SOLO = "solo", _("Against Stockfish")
        """The one game that `POST /game` begins and `POST /move` plays."""
        AI = "ai", _("A program against Stockfish")
        PAWN_WARS = "pawnWars", _("Pawn wars against the computer")
        FRIEND = "friend", _("Challenge")
        LOBBY = "lobby", _("Open challenge")
        TOURNAMENT = "tournament", _("Tournament")

    class Outcome(models.TextChoices):
        """For one side."""

        RUNNING = "", pgettext_lazy("chess game", "Running")
        WIN = "win", pgettext_lazy("chess game", "Won")
        DRAW = "draw", pgettext_lazy("chess game", "Drawn")
        LOSS = "loss", pgettext_lazy("chess game", "Lost")
        UNFINISHED = "unfinished", pgettext_lazy("chess game", "Unfinished")

    key = models.CharField(max_length=22, unique=True, default=new_key)
    """The unguessable part of its addresses."""
    source = models.CharField(_("source"), max_length=10, choices=Source, default=Source.SOLO)
    white = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="chess_games_as_white",
        verbose_name=_("White"),
    )
    black = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="chess_games_as_black",
        verbose_name=_("Black"),
    )
    level = models.PositiveSmallIntegerField(_("level"), choices=LEVEL_CHOICES, null=True)
    """Of the engine, which has the empty seat. Without it, an empty seat was a deleted player's."""
    stage = models.CharField(max_length=16, blank=True, db_index=True)
    """The key of the game-night stage, for a solo game that is part of one."""
    event_url = models.CharField(max_length=200, blank=True)
    """The path of the tournament that it is part of."""
    rated = models.BooleanField(_("rated"), default=False)
    start_fen = models.CharField(max_length=100)
    """It also tells the `variant`."""
    white_control = models.CharField(max_length=10, blank=True)
    """A `TimeControl`. It starts at 0 in a game of release 1.0, which did not store the start."""
    black_control = models.CharField(max_length=10, blank=True)
    first_move_ms = models.PositiveIntegerField(null=True)
    created = models.DateTimeField(_("created"), default=timezone.now)

    revision = models.PositiveIntegerField(default=0)
    """Counts the changes, so that a writer can tell that another came first."""
    updated = models.DateTimeField(_("updated"), default=timezone.now)
    moves = models.TextField(blank=True)
    """In UCI. These are the game; `fen` only spares lists from replaying them."""
    fen = models.CharField(max_length=100)
    practice = models.BooleanField(_("practice"), default=False)
    white_budget_ms = models.BigIntegerField(default=0)
    black_budget_ms = models.BigIntegerField(default=0)
    flag_at_ms = models.BigIntegerField(null=True, db_index=True)
    clock_log = models.TextField(blank=True)
    draw_offer = models.CharField(max_length=1, choices=SIDES, blank=True)
    takeback_offer = models.CharField(max_length=1, choices=SIDES, blank=True)
    reason = models.CharField(max_length=20, blank=True)
    """Why it ended. Empty while it runs."""
    winner = models.CharField(_("winner"), max_length=1, choices=SIDES, blank=True)
    score = models.PositiveIntegerField(_("score"), null=True)

    white_seen_ms = models.BigIntegerField(default=0)
    """When White was last at the board, in hall time. No part of a revision."""
    black_seen_ms = models.BigIntegerField(default=0)
    paused_until_ms = models.BigIntegerField(null=True)
    """Set during a pause, which ends once both sides are seen after it: see `games/pauses.py`."""

    objects = GameQuerySet.as_manager()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [models.Index(fields=["reason", "source"], name="chess_game_running")]

    def __str__(self) -> str:
        names = {"white": self.name_at(chess.WHITE), "black": self.name_at(chess.BLACK)}
        return gettext("%(white)s against %(black)s") % names

    def get_absolute_url(self) -> str:
        """Its review, if its variant has one."""
        if not self.variant.is_standard:
            return self.live_url
        return reverse("chess:review", args=[self.key])

    @property
    def live_url(self) -> str:
        """Where it is played and watched, unless it is solo."""
        return f"{_LIVE_PATHS[self.variant]}{self.key}/"

    # Its seats

    def player_at(self, color: chess.Color) -> Player | None:
        return self.white if color == chess.WHITE else self.black

    def player_id_at(self, color: chess.Color) -> int | None:
        return self.white_id if color == chess.WHITE else self.black_id

    @property
    def player_ids(self) -> list[int]:
        return [player_id for player_id in (self.white_id, self.black_id) if player_id]

    def color_of(self, player_id: int | None) -> chess.Color | None:
        seated = (c for c in chess.COLORS if player_id and self.player_id_at(c) == player_id)
        return next(seated, None)

    def name_at(self, color: chess.Color) -> str:
        if player := self.player_at(color):
            return player.name
        if self.level:
            return gettext(self.variant.opponent) % {"level": self.level}
        return gettext("Deleted player")

    @property
    def pairing(self) -> str:
        """Who plays whom, for anyone to see."""
        white, black = map(self.public_name_at, chess.COLORS)
        return gettext("%(white)s against %(black)s") % {"white": white, "black": black}

    def public_name_at(self, color: chess.Color) -> str:
        """A banned player goes by their side."""
        player = self.player_at(color)
        return str(SIDES[write_color(color)]) if player and player.banned else self.name_at(color)

    # The person's side of a game against the engine

    @property
    def player(self) -> Player:
        player = self.white or self.black
        assert player, "A game against the engine is deleted with its player."
        return player

    @property
    def player_id(self) -> int:
        return self.player_ids[0]

    @property
    def color(self) -> str:
        return write_color(self.white_id is not None)

    @property
    def outcome(self) -> str:
        return self.outcome_for(self.white_id is not None)

    @property
    def time_control(self) -> str:
        """As the form for a new game takes it. Empty without a clock."""
        control = TimeControl.from_column(self.white_control or self.black_control)
        return str(control) if control and control.start_s else ""

    # Its course

    @property
    def variant(self) -> Variant:
        return variant_from(self.start_fen)

    @property
    def terms(self) -> Terms:
        white, black = map(TimeControl.from_column, (self.white_control, self.black_control))
        return Terms(white or black, black, self.start_fen, self.rated)

    @property
    def ply_count(self) -> int:
        return len(self.moves.split())

    @property
    def move_count(self) -> int:
        return (self.ply_count + 1) // 2

    @property
    def ending(self) -> Ending | None:
        return Ending(Reason(self.reason), read_color(self.winner)) if self.reason else None

    @property
    def shown_ending(self) -> str:
        return gettext(str(self.ending)) if self.reason else ""

    @property
    def is_paused(self) -> bool:
        return self.paused_until_ms is not None and not self.reason

    @property
    def is_in_event(self) -> bool:
        return bool(self.stage) or self.source == Game.Source.TOURNAMENT

    @property
    def expires(self) -> datetime | None:
        """When it is deleted, if it ended without a result outside a night or a tournament."""
        is_unfinished = self.reason in UNFINISHED and not self.winner
        return (
            self.updated + UNFINISHED_KEPT_FOR if is_unfinished and not self.is_in_event else None
        )

    def outcome_for(self, color: chess.Color) -> str:
        """An `Outcome`."""
        return self.ending.outcome_for(color) if self.ending else ""

    def result_uid(self, color: chess.Color) -> str:
        return RESULT_PREFIX + self.key + ("" if self.level else f":{write_color(color)}")

    def as_match(self) -> Match:
        return Match(
            replay(self.start_fen, self.moves),
            self._seat(self.white_id, self.white_control, self.white_budget_ms),
            self._seat(self.black_id, self.black_control, self.black_budget_ms),
            first_move_ms=self.first_move_ms,
            rated=self.rated,
            contest=self.is_in_event,
            practice=self.practice,
            deadline_ms=self.flag_at_ms,
            clock_log=[*map(int, self.clock_log.split())],
            draw_offer=read_color(self.draw_offer),
            takeback_offer=read_color(self.takeback_offer),
            ending=self.ending,
            variant=self.variant,
        )

    def _seat(self, player_id: int | None, control: str, budget_ms: int) -> Seat:
        level = self.variant.levels[self.level] if self.level and not player_id else None
        return Seat(level, TimeControl.from_column(control), budget_ms)

    @staticmethod
    def setup_of(match: Match) -> dict[str, object]:
        """The columns that a match fixes before its first move."""
        return {
            "level": match.level and match.level.number,
            "rated": match.rated,
            "start_fen": match.board.fen(),
            "white_control": to_column(match.white.control),
            "black_control": to_column(match.black.control),
            "first_move_ms": match.first_move_ms,
        }

    @staticmethod
    def columns_of(match: Match) -> dict[str, object]:
        """The columns that change as a match goes on."""
        ending = match.ending
        return {
            "moves": write_moves(match.board.move_stack),
            "fen": match.board.fen(),
            "practice": match.practice,
            "white_budget_ms": match.white.budget_ms,
            "black_budget_ms": match.black.budget_ms,
            "flag_at_ms": match.deadline_ms,
            "clock_log": " ".join(map(str, match.clock_log)),
            "draw_offer": write_color(match.draw_offer),
            "takeback_offer": write_color(match.takeback_offer),
            "reason": ending.reason.value if ending else "",
            "winner": write_color(ending.winner) if ending else "",
            "score": match.score,
        }


class HallTime(models.Model):
    """One row: the last heartbeat of the time that clocks run on. See `games/hall_time.py`."""

    time_ms = models.BigIntegerField(default=0)
    stamped_at_ms = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.time_ms} ms"


class Score(Result):
    class Meta:
        proxy = True
        verbose_name = _("score")
        verbose_name_plural = _("scores")
