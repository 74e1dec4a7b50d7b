from datetime import UTC, datetime
from typing import Self

from django.db import models
from django.utils import timezone

from chess_app.models.game import Game
from chess_app.rules.ratings.careers import Career, after_game, after_listing
from chess_app.rules.ratings.glicko import PROVISIONAL_ABOVE, Strength
from gamehall.identity.models import Player

_NEW = Strength()


class Rating(models.Model):
    """An account has a row from its first rated game on, or once a list has given it one."""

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

    @property
    def career(self) -> Career:
        as_of_s = self.updated.timestamp()
        return Career(self.value, self.deviation, self.volatility, self.games, as_of_s)

    @classmethod
    def of_career(cls, player_id: int, career: Career) -> Self:
        return cls(
            player_id=player_id,
            value=career.rating,
            deviation=career.deviation,
            volatility=career.volatility,
            games=career.games,
            updated=datetime.fromtimestamp(career.as_of_s, UTC),
        )


class RatingStep(models.Model):
    """A rated game, or a rating from a list, with all that is needed to work it out again.

    The steps count in the order of their ids. Change them through `chess_app.ratings`.
    """

    white = models.BigIntegerField(db_index=True)
    black = models.BigIntegerField(null=True, db_index=True)
    """Player ids. A deleted player's games still bear on others, under a random negative number."""
    score = models.FloatField(null=True)
    """White's. None where no game was played."""
    listed = models.PositiveSmallIntegerField(null=True)
    """The rating that a list gave `white`. Such a step has no `black`."""
    stored_before = models.JSONField(default=list)
    format = models.PositiveSmallIntegerField(default=1)
    """Of `stored_before`."""
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Step {self.pk}"

    @property
    def player_ids(self) -> list[int]:
        return [self.white] if self.black is None else [self.white, self.black]

    @property
    def before(self) -> dict[int, Career | None]:
        """By player id, White's first."""
        careers = (Career(*each) if each else None for each in self.stored_before)
        return dict(zip(self.player_ids, careers, strict=True))

    def after(self) -> dict[int, Career | None]:
        before, at_s = self.before, self.created.timestamp()
        if self.listed:
            return {self.white: after_listing(before[self.white], self.listed, at_s)}
        if self.score is None:
            return before
        white, black = before.values()
        return dict(zip(before, after_game(white, black, self.score, at_s), strict=True))


class RatingLock(models.Model):
    """One row, which whoever changes a rating locks: a correction may reach any player."""

    def __str__(self) -> str:
        return "The ratings' lock"


class RatingChange(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="chess_rating_changes")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="rating_changes")
    step = models.ForeignKey(RatingStep, models.SET_NULL, null=True, related_name="changes")
    """None for a game that an earlier release rated. No correction goes back that far."""
    before = models.IntegerField()
    after = models.IntegerField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("game", "player", name="chess_game_rated_once")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+}".replace("-", "\N{MINUS SIGN}")
