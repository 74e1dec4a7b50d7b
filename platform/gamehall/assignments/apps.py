from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Roster
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class AssignmentsConfig(FeatureConfig):
    default = True
    name = "gamehall.assignments"
    verbose_name = _("Assignments")

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.assignments.feeds import AssignmentConsumer

        return {"/assignments/socket.io/": AssignmentConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.assignments.feeds import grid_feed, pupil_feed

        return [
            Periodic(grid_feed.refresh_all, every_s=2),
            Periodic(pupil_feed.refresh_all, every_s=30),
        ]

    def export_player(self, player: Player) -> Any:
        from gamehall.assignments.exports import export_marks

        return export_marks(player)

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        from gamehall.assignments.exports import export_marks

        return (export_marks(player, roster.class_id) for player in players)
