from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.identity.models import Player
from gamehall.identity.names import MAX_NAME_LENGTH
from gamehall.night.models import CODE_LETTERS

KEEP_UNUSED_FOR = timedelta(days=180)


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


class League(models.Model):
    code = models.CharField(_("code"), max_length=6, unique=True, default=new_league_code)
    title = models.CharField(_("title"), max_length=60)
    host = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="hosted_leagues", verbose_name=_("host")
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
    was_entered = models.BooleanField(default=False, editable=False)
    """Someone has handed in a bot at some time."""
    has_ended = models.BooleanField(default=False, editable=False)
    """All of this round's trials are played, or nobody is left to play them."""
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
        return self.seed is None and not self.has_ended

    @property
    def is_abandoned(self) -> bool:
        """Nobody can run it any more. A class's league is run by whoever teaches the class."""
        return self.host_id is None and self.classroom_id is None

    @property
    def expires(self) -> datetime | None:
        """A class's league stays for as long as the class, and one that was entered for good."""
        return None if self.was_entered or self.classroom_id else self.created + KEEP_UNUSED_FOR

    @property
    def trial_count(self) -> int:
        """For each bot."""
        return len(self.maps) * self.seeds_per_map

    def contenders(self) -> models.QuerySet["Entry"]:
        """Those in the table. After the end, a ban or a deletion takes nobody out of it."""
        entries = self.entries.select_related("player")
        if self.has_ended:
            return entries.filter(is_final=True)
        return entries.filter(player__banned=False)


class Entry(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="league_entries")
    source = models.TextField()
    is_final = models.BooleanField(default=False)
    final_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    """Whether it was in the table when the league ended, and under which name."""
    handed_in = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("league", "player", name="one_league_entry")]

    def __str__(self) -> str:
        return f"{self.name} in {self.league}"

    @property
    def name(self) -> str:
        if self.player is None:
            return gettext("Deleted player")
        if self.player.banned:
            return gettext("Removed player")
        return self.final_name or self.player.name

    @property
    def can_play(self) -> bool:
        return self.player is not None and not self.player.banned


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
