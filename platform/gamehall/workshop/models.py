from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from gamehall.identity.models import Player
from gamehall.night.models import CODE_LETTERS


def new_league_code() -> str:
    return get_random_string(6, CODE_LETTERS)


class Draft(models.Model):
    """What is in a player's editor."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="bot_drafts")
    game = models.CharField(max_length=50)
    lesson = models.CharField(max_length=50, blank=True)
    """Empty for the player's own bot."""
    source = models.TextField()
    revision = models.PositiveIntegerField(default=1)
    saved = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "game", "lesson", name="one_draft")]

    def __str__(self) -> str:
        return f"{self.player}: {self.game} {self.lesson}"


class Version(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="bot_versions")
    game = models.CharField(max_length=50)
    name = models.CharField(max_length=50)
    source = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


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


class League(models.Model):
    code = models.CharField(_("code"), max_length=6, unique=True, default=new_league_code)
    title = models.CharField(_("title"), max_length=60)
    host = models.ForeignKey(
        Player, models.CASCADE, related_name="hosted_leagues", verbose_name=_("host")
    )
    classroom = models.ForeignKey("classes.Classroom", models.CASCADE, null=True, blank=True)
    game = models.CharField(_("game"), max_length=50)
    maps = models.JSONField()
    """Their ids."""
    seeds_per_map = models.PositiveSmallIntegerField()
    round = models.PositiveIntegerField(default=1)
    """One more each time that it is opened again."""
    seed = models.BigIntegerField(null=True, editable=False)
    """All of this round's seeds come from it. It is drawn when handing in ends."""
    created = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("league")
        verbose_name_plural = _("leagues")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("workshop:league", args=[self.code])

    @property
    def is_open(self) -> bool:
        return self.seed is None

    @property
    def trial_count(self) -> int:
        """For each bot."""
        return len(self.maps) * self.seeds_per_map

    def contenders(self) -> models.QuerySet["Entry"]:
        return self.entries.filter(player__banned=False).select_related("player")


class Entry(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.CASCADE, related_name="league_entries")
    source = models.TextField()
    handed_in = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("league", "player", name="one_league_entry")]

    def __str__(self) -> str:
        return f"{self.player} in {self.league}"


class Score(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="scores")
    trial = models.PositiveSmallIntegerField()
    """Its place among the league's trials."""
    points = models.FloatField()
    fault = models.CharField(max_length=20, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("entry", "trial", name="one_score")]

    def __str__(self) -> str:
        return f"{self.entry}: {self.points}"
