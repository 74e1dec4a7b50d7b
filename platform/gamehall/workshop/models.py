import re
from secrets import token_hex
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamehall.events.models import Entrant, Event
from gamehall.identity.models import Player
from gamehall.workshop.lesson_content import shown_title

CLASSIC = "classic"
OWN_PREFIX = "own-"
"""Begins the id of a teacher's own lesson, and of no game's."""
new_league_code = str
"""The first migration names this as the default of a column that is gone."""
MAX_SCORE = 1e15


class Draft(models.Model):
    """What is in a player's editor."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="bot_drafts")
    game = models.CharField(max_length=50)
    lesson = models.CharField(max_length=50, blank=True)
    """Empty for the player's own bot, and the mode's id for their own bot in a team mode."""
    source = models.TextField()
    revision = models.PositiveIntegerField(default=1)
    tab = models.CharField(max_length=32, blank=True)
    edit = models.PositiveIntegerField(default=0)
    """The open editor that sent this text, and the number of that edit: see `drafts.Edit`."""
    saved = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", "lesson", name="one_draft")]

    def __str__(self) -> str:
        return f"{self.player}: {self.game} {self.lesson}"


class Version(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="bot_versions")
    game = models.CharField(max_length=50)
    name = models.CharField(max_length=50, blank=True)
    """Empty for one that the hall kept, because another text took its place in the editor."""
    lesson = models.CharField(max_length=50, blank=True)
    """Where a kept one was typed."""
    source = models.TextField()
    tab = models.CharField(max_length=32, blank=True)
    edit = models.PositiveIntegerField(default=0)
    """As in a draft. A version with a `tab` waits for the player to choose it or the draft."""
    follows = models.PositiveIntegerField(null=True)
    """The revision of the draft that a waiting one was written from, if no other came between."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name or f"{self.player}: {self.game} {self.lesson}"


class PassedLesson(models.Model):
    """By the word of the player's browser, and with the code that passed last."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="passed_lessons")
    game = models.CharField(max_length=50)
    lesson = models.CharField(max_length=50)
    source = models.TextField()
    harder_source = models.TextField(blank=True, default="", db_default="")
    """The code that last reached the harder goal, if any has."""
    edition = models.PositiveIntegerField(default=1, db_default=1)
    """The lesson's, when `source` passed."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", "lesson", name="one_pass")]

    def __str__(self) -> str:
        return f"{self.player}: {self.game} {self.lesson}"


def new_lesson_id() -> str:
    """By chance, so that no later lesson takes over the drafts and passes of a deleted one."""
    return OWN_PREFIX + token_hex(6)


def is_own(lesson_id: str) -> bool:
    """Whether it has the form of a teacher's own lesson's."""
    return bool(re.fullmatch(f"{OWN_PREFIX}[0-9a-f]{{12}}", lesson_id))


class OwnLesson(models.Model):
    """A lesson that a teacher has written. Its two texts are each a `LessonContent`, as JSON."""

    id = models.CharField(primary_key=True, max_length=50, default=new_lesson_id)
    author = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="own_lessons")
    """None once the lesson or its author is deleted. It then lasts for as long as it is set."""
    game = models.CharField(max_length=50)
    written = models.TextField()
    """As its author last typed it. `title` and `digest` are of this one."""
    title = models.CharField(max_length=100, blank=True)
    digest = models.CharField(max_length=64)
    released = models.TextField(blank=True)
    """What pupils get: the last content that passed its check, if any has."""
    released_title = models.CharField(max_length=100, blank=True)
    released_digest = models.CharField(max_length=64, blank=True)
    edition = models.PositiveIntegerField(default=1)
    changed = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return shown_title(self.title)

    def get_absolute_url(self) -> str:
        return reverse("workshop:own-lesson", args=[self.pk])

    @property
    def is_checked(self) -> bool:
        """Whether pupils get what its author last typed."""
        return self.digest == self.released_digest


class League(Event):
    path = "/workshop/leagues/"

    game = models.CharField(_("game"), max_length=50)
    mode = models.CharField(max_length=50, default=CLASSIC, db_default=CLASSIC)
    """In a team mode it is played head to head."""
    maps = models.JSONField()
    """Their ids."""
    seeds_per_map = models.PositiveSmallIntegerField(default=0)
    """In a classic league."""
    games_per_bot = models.PositiveSmallIntegerField(default=0, db_default=0)
    """The most, head to head."""
    ratings = models.JSONField(default=list, editable=False)
    """Head to head, `[bot, mean, spread]` for each bot of a `Game` that has finished one."""
    round = models.PositiveIntegerField(default=1)
    """One more each time that it is opened again."""
    seed = models.BigIntegerField(null=True, editable=False)
    """All of this round's seeds come from it. It is drawn when handing in ends."""

    class Meta:
        verbose_name = _("bot league")
        verbose_name_plural = _("bot leagues")

    @property
    def phase(self) -> str:
        if self.ended:
            return "done"
        return "open" if self.seed is None else "playing"

    @property
    def is_head_to_head(self) -> bool:
        return self.mode != CLASSIC

    @property
    def trial_count(self) -> int:
        """For each bot."""
        return len(self.maps) * self.seeds_per_map

    def bots(self) -> models.QuerySet["Bot"]:
        """Those that are to be played. One that has begun plays on though its player withdraws."""
        bot = models.OuterRef("pk")
        has_begun = models.Exists(
            self.games.filter(is_played=True).of(bot)
            if self.is_head_to_head
            else Score.objects.filter(entry=bot)
        )
        is_in = models.Q(status=Bot.Status.PLAYING) | has_begun & models.Q(
            status=Bot.Status.WITHDRAWN
        )
        return Bot.objects.filter(is_in, event=self, player__banned=False).exclude(handed_in=None)


class LeagueMap(models.Model):
    """A league's copy of a map that a player drew, which no edit or deletion reaches."""

    league = models.ForeignKey(League, models.CASCADE, related_name="own_maps")
    map_id = models.CharField(max_length=100)
    name = models.CharField(max_length=100)
    setup = models.TextField()
    """As JSON."""

    def __str__(self) -> str:
        return self.name


class Bot(Entrant):
    """An entrant of a league."""

    source = models.TextField()
    handed_in = models.DateTimeField(null=True)
    """None until they hand in a bot, and once their player is deleted."""


class Score(models.Model):
    entry = models.ForeignKey(Bot, models.CASCADE, related_name="scores")
    trial = models.PositiveSmallIntegerField()
    """Its place among the league's trials."""
    points = models.FloatField()
    fault = models.CharField(max_length=20, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("entry", "trial", name="one_score")]

    def __str__(self) -> str:
        return f"{self.entry}: {self.points}"


class LeagueGameQuerySet(models.QuerySet["Game"]):
    def of(self, bot: int | models.OuterRef) -> Self:
        return self.filter(models.Q(sun=bot) | models.Q(moon=bot))


class Game(models.Model):
    """Of a league that is played head to head. Its row is made when its bots are paired."""

    league = models.ForeignKey(League, models.CASCADE, related_name="games")
    pairing = models.PositiveIntegerField()
    """The number that it shares with its twin, which has the same map and seed and swaps sides."""
    sun = models.BigIntegerField()
    moon = models.BigIntegerField()
    """Each side is a `Bot`'s id, or minus a house bot's level."""
    is_played = models.BooleanField(default=False)
    winner = models.PositiveSmallIntegerField(null=True)
    """A side, or None for a draw."""
    sun_score = models.FloatField(default=0)
    moon_score = models.FloatField(default=0)
    sun_fault = models.CharField(max_length=20, blank=True)
    moon_fault = models.CharField(max_length=20, blank=True)

    objects = LeagueGameQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.league}: {self.sun} against {self.moon}"

    @property
    def bots(self) -> tuple[int, int]:
        return self.sun, self.moon

    @property
    def scores(self) -> tuple[float, float]:
        return self.sun_score, self.moon_score

    def result_for(self, side: int) -> str:
        return {side: "won", None: "drew"}.get(self.winner, "lost")


class GameReplay(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="replay")
    created = models.DateTimeField(default=timezone.now, db_index=True)
    sun_failure = models.TextField()
    moon_failure = models.TextField()
    """Each is the JSON of a `Failure` with its line and Python's words, or of None."""
    content = models.BinaryField()
    """A `MatchReplay`, as gzipped JSON."""

    def __str__(self) -> str:
        return str(self.game)
