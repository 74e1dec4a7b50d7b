from django.db import models
from django.utils import timezone

from chess_app.models.game import SHORT_KEY_LENGTH, SIDES, Game, new_short_key
from chess_app.rules.clock import TimeControl
from chess_app.rules.terms import Terms
from chess_app.rules.variants import PAWN_WARS
from gamehall.identity.models import Player


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def open(self) -> "ChallengeQuerySet":
        return self.filter(status=Challenge.Status.OPEN)

    def standard(self) -> "ChallengeQuerySet":
        return self.exclude(start_fen=PAWN_WARS.start_fen)

    def of(self, player_id: int) -> "ChallengeQuerySet":
        return self.filter(models.Q(challenger=player_id) | models.Q(opponent=player_id))


class Challenge(models.Model):
    """An offer of a game. Change it through `chess_app.lobby.challenges`."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        CANCELED = "canceled"

    key = models.CharField(max_length=SHORT_KEY_LENGTH, unique=True, default=new_short_key)
    """Its game gets the same."""
    challenger = models.ForeignKey(Player, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    """Without one, it is for whoever has its link, until somebody accepts."""
    is_listed = models.BooleanField(default=False)
    """A seek: everyone sees it in the lobby."""
    rematch_of = models.ForeignKey(Game, models.CASCADE, null=True, related_name="rematches")
    color = models.CharField(max_length=1)
    """What the challenger asked for: `w`, `b`, or `r` for random."""
    final_color = models.CharField(max_length=1, choices=SIDES)
    control = models.CharField(max_length=10, blank=True)
    opponent_control = models.CharField(max_length=10, blank=True)
    start_fen = models.CharField(max_length=100)
    rated = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN, db_index=True)
    decline_reason = models.CharField(max_length=20, blank=True)
    """A code that a program gave. Never shown as it is."""
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return f"/chess/challenge/{self.key}/"

    @property
    def player_ids(self) -> list[int]:
        return [player_id for player_id in (self.challenger_id, self.opponent_id) if player_id]

    @property
    def terms(self) -> Terms:
        """With the challenger first."""
        own, other = map(TimeControl.from_column, (self.control, self.opponent_control))
        return Terms(own, other, self.start_fen, self.rated)


class Presence(models.Model):
    """A player who has a chess socket or stream open on a node. See `lobby/presence.py`."""

    player_id = models.BigIntegerField(db_index=True)
    """No foreign key: the row lasts seconds, and is none of the player's history."""
    node = models.CharField(max_length=22)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Player {self.player_id} on {self.node}"
