from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig

if TYPE_CHECKING:
    from gamehall.games.class_hooks import Roster
    from gamehall.identity.models import Player


class StudiesConfig(FeatureConfig):
    default = True
    name = "chess_app.studies"
    label = "chess_studies"
    verbose_name = _("Chess studies")

    def export_player(self, player: Player) -> Any:
        from chess_app.studies.exports import pgn_of

        studies = player.chess_studies.order_by("pk")
        return [{"title": each.title, "pgn": "".join(pgn_of(each))} for each in studies] or None

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        """Nothing, since only its owner sees a study."""
        return (None for _player in players)

    def forget_in_steps(self, player: Player) -> Iterator[None]:
        for study in player.chess_studies.all():
            study.delete()
            yield
