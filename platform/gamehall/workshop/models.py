from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamehall.events.models import Entrant, Event
from gamehall.identity.models import Player

new_league_code = str
"""The first migration names this as the default of a column that is gone."""


class Draft(models.Model):
    """What is in a player's editor."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="bot_drafts")
    game = models.CharField(max_length=50)
    lesson = models.CharField(max_length=50, blank=True)
    """Empty for the player's own bot."""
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
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", "lesson", name="one_pass")]

    def __str__(self) -> str:
        return f"{self.player}: {self.game} {self.lesson}"


class League(Event):
    path = "/workshop/leagues/"

    game = models.CharField(_("game"), max_length=50)
    maps = models.JSONField()
    """Their ids."""
    seeds_per_map = models.PositiveSmallIntegerField()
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
    def trial_count(self) -> int:
        """For each bot."""
        return len(self.maps) * self.seeds_per_map

    def bots(self) -> models.QuerySet["Bot"]:
        """Those that are to be played. One that has begun plays on though its player withdraws."""
        has_begun = models.Exists(Score.objects.filter(entry=models.OuterRef("pk")))
        is_in = models.Q(status=Bot.Status.PLAYING) | has_begun & models.Q(
            status=Bot.Status.WITHDRAWN
        )
        return Bot.objects.filter(is_in, event=self, player__banned=False).exclude(handed_in=None)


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
