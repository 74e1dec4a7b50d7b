from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from chess_app.engine.shared import engines, has_stockfish
from gamehall.database import in_database
from gamehall.games import FeatureConfig
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class PuzzlesConfig(FeatureConfig):
    default = True
    name = "chess_app.puzzles"
    label = "chess_puzzles"
    verbose_name = _("Chess puzzles")
    pruned_with_guests = ("Solver", "Scan", "Puzzle", "Practice")

    def periodic(self) -> Sequence[Periodic]:
        return [Periodic(review_when_idle, every_s=2, rests=True)]

    def export_player(self, player: Player) -> Any:
        from chess_app.puzzles.models import Practice

        shown = ("fen", "played", "best", "attempts", "solves", "due")
        practice = Practice.objects.filter(player=player).order_by("pk")
        return [
            *player.chess_puzzles.order_by("pk").values(*shown),
            *practice.values("fen", *Practice.EXPORTED),
        ] or None


async def review_when_idle() -> None:
    from chess_app.puzzles.finding import review_next_game

    if engines().is_idle and has_stockfish():
        await in_database(review_next_game)
