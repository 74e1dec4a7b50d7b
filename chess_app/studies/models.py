import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from chess_app.models import new_key
from chess_app.rules.annotated.tree import Tree
from chess_app.rules.pgn.chapters import Draft
from chess_app.rules.pgn.tags import MAX_TAG_LENGTH
from gamehall.identity.models import Player

CHAPTER_FORMAT = 1
MAX_TITLE_LENGTH = MAX_TAG_LENGTH


class Study(models.Model):
    """Only its owner sees it. It has at least one chapter."""

    key = models.CharField(max_length=22, unique=True, default=new_key)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="chess_studies")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    changed = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("chess:studies:study", args=[self.key])


class Chapter(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="chapters")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    order = models.PositiveIntegerField(default=0)
    orientation = models.CharField(max_length=1, default="w")
    """The side at the bottom of the board."""
    tags = models.JSONField(default=dict)
    format = models.PositiveSmallIntegerField(default=CHAPTER_FORMAT)
    tree = models.JSONField()
    move_count = models.PositiveIntegerField(default=0)
    size_bytes = models.PositiveIntegerField(default=0)

    revision = models.PositiveIntegerField(default=0)
    """Counts the changes of its tree."""
    edits = models.JSONField(default=list)
    """`[editor, number]` of the last edit by each recent editor, the latest last."""
    origin = models.CharField(max_length=64, blank=True)
    """Names the request that made it, so that a repeat of that request makes no other."""

    class Meta:
        ordering = ("order", "pk")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"{self.study.get_absolute_url()}?chapter={self.pk}"

    def parsed(self) -> Tree:
        return msgspec.convert(self.tree, Tree)

    def as_draft(self) -> Draft:
        return Draft(self.parsed(), self.title, self.tags, "b" if self.orientation == "b" else "w")
