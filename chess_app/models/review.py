from datetime import datetime, timedelta

import chess
import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from chess_app.models.game import Game, new_key
from chess_app.rules.annotated.tree import Tree
from chess_app.rules.positions import replay
from chess_app.rules.review import Assessment
from gamehall.identity.models import Player

REVIEW_FORMAT = 1
GUESTS_UPLOADS_KEPT_FOR = timedelta(days=30)


class Review(models.Model):
    """The engine's view of every position of a game that was played here or brought as PGN."""

    key = models.CharField(max_length=22, unique=True, default=new_key)
    game = models.OneToOneField(Game, models.CASCADE, null=True)
    uploader = models.ForeignKey(Player, models.CASCADE, null=True, related_name="chess_uploads")
    uploaded_tags = models.JSONField(default=dict)
    uploaded_tree = models.JSONField(null=True)
    """A `Tree` whose main line is `moves`, if the upload had comments, marks or variations."""
    start_fen = models.CharField(max_length=100)
    moves = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now)

    format = models.PositiveSmallIntegerField(default=REVIEW_FORMAT)
    findings = models.JSONField(default=list)
    """An `Assessment` for each position so far."""
    done = models.BooleanField(default=False, db_index=True)
    owner = models.CharField(max_length=80, blank=True, default="")
    """Who asked for it, as a `Caller.owner`. It may be an address, so it goes when done."""
    turn = models.PositiveBigIntegerField(default=0)
    """Its round in the queue. Each owner has one review in a round."""
    lease = models.CharField(max_length=22, blank=True)
    """Names the claim of the worker that may write to it."""
    lease_ends = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Review {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("chess:review", args=[self.key])

    @property
    def expires(self) -> datetime | None:
        """When it is deleted: with its game, or in time if it is the upload of no account."""
        if self.game:
            return self.game.expires
        is_an_accounts = self.uploader and self.uploader.user_id
        return None if is_an_accounts else self.created + GUESTS_UPLOADS_KEPT_FOR

    def color_of(self, player: Player | None) -> chess.Color | None:
        """An upload is its uploader's own game if it names them by their hall name or username."""
        if player is None:
            return None
        if self.game:
            return self.game.color_of(player.pk)
        if self.uploader_id != player.pk:
            return None
        username = player.user.username if player.user else player.name
        names = {player.name.casefold(), username.casefold()}
        for tag, color in (("White", chess.WHITE), ("Black", chess.BLACK)):
            if self.uploaded_tags.get(tag, "").casefold() in names:
                return color
        return None

    def board(self) -> chess.Board:
        return replay(self.start_fen, self.moves)

    def notes(self) -> Tree | None:
        return msgspec.convert(self.uploaded_tree, Tree) if self.uploaded_tree else None

    def assessments(self) -> list[Assessment]:
        return msgspec.convert(self.findings, list[Assessment])
