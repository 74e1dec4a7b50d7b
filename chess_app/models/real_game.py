import chess
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from chess_app.models.game import RESULT_PREFIX, SIDES, Game
from chess_app.models.rating import RatingStep
from chess_app.rules.positions import write_color
from gamehall.events.models import Entrant
from gamehall.identity.models import Player

_OUTCOMES = {1.0: Game.Outcome.WIN, 0.5: Game.Outcome.DRAW, 0.0: Game.Outcome.LOSS}


class RealGameQuerySet(models.QuerySet["RealGame"]):
    def played_by(self, player_id: int) -> "RealGameQuerySet":
        own = models.Q(white=player_id) | models.Q(black=player_id)
        return self.filter(own, score__isnull=False)


class RealGame(models.Model):
    """A game on a real board, of which the hall knows only the result. It outlasts its tournament.

    The first result that is entered for a board makes the row, and fixes its players, its time and
    whether it is rated. A correction changes only the score.
    """

    pairing_id = models.BigIntegerField()
    """Names the board only with both entrants, since a restore frees the ids of deleted boards."""
    white = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    black = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """None for a typed name, and for a deleted player."""
    white_entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")
    black_entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")
    score = models.FloatField(null=True)
    """White's. None after a forfeit, or while the result is taken back: there was no game."""
    step = models.OneToOneField(RatingStep, models.SET_NULL, null=True, related_name="+")
    """Set if it is rated."""
    created = models.DateTimeField(default=timezone.now)

    objects = RealGameQuerySet.as_manager()

    def __str__(self) -> str:
        names = {"white": self.name_at(chess.WHITE), "black": self.name_at(chess.BLACK)}
        return gettext("%(white)s against %(black)s") % names

    def player_at(self, color: chess.Color) -> Player | None:
        return self.white if color == chess.WHITE else self.black

    def name_at(self, color: chess.Color) -> str:
        """A banned player goes by their side, as does one whose name went with the tournament."""
        side = str(SIDES[write_color(color)])
        if player := self.player_at(color):
            return side if player.banned else player.name
        entrant = self.white_entrant if color == chess.WHITE else self.black_entrant
        return entrant.shown_name if entrant else side

    def outcome_for(self, color: chess.Color) -> Game.Outcome:
        assert self.score is not None, "Only a game that was played has an outcome."
        return _OUTCOMES[self.score if color == chess.WHITE else 1 - self.score]

    def result_uid(self, color: chess.Color) -> str:
        return f"{RESULT_PREFIX}board:{self.pk}:{write_color(color)}"
