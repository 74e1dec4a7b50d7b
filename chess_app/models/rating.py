from datetime import timedelta

from django.db import models
from django.utils import timezone

from chess_app.models.game import Game
from chess_app.rules.glicko import PROVISIONAL_ABOVE, Strength
from gamehall.identity.models import Player

_NEW = Strength()


class Rating(models.Model):
    """An account has a row from its first rated game on."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="chess_rating")
    value = models.FloatField(default=_NEW.rating)
    deviation = models.FloatField(default=_NEW.deviation)
    volatility = models.FloatField(default=_NEW.volatility)
    games = models.PositiveIntegerField(default=0)
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        """A question mark says that it is provisional."""
        return f"{self.shown}?" if self.is_provisional else str(self.shown)

    @property
    def shown(self) -> int:
        return round(self.value)

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE

    def strength_now(self) -> Strength:
        idle_days = (timezone.now() - self.updated) / timedelta(days=1)
        return Strength(self.value, self.deviation, self.volatility).after_idling(idle_days)


class RatingChange(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="chess_rating_changes")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="rating_changes")
    before = models.IntegerField()
    after = models.IntegerField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("game", "player", name="chess_game_rated_once")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+}".replace("-", "\N{MINUS SIGN}")
