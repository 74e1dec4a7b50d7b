from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Link
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.events.formats import Format


class TournamentsConfig(FeatureConfig):
    default = True
    name = "chess_app.tournaments"
    label = "chess_tournaments"
    verbose_name = _("Chess tournaments")

    def event_formats(self) -> Sequence[Format[Any]]:
        from chess_app.tournaments.format import TournamentFormat

        return [TournamentFormat()]

    def sockets(self) -> Mapping[str, Any]:
        from chess_app.tournaments.reports.boards import BoardsConsumer

        return {"/chess/tournaments/socket.io/": BoardsConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from chess_app.tournaments.reports.boards import boards_feed
        from chess_app.tournaments.running.director import direct_tournaments

        return [
            Periodic(direct_tournaments, every_s=1, rests=True),
            Periodic(boards_feed.refresh_all, every_s=1),
        ]

    def class_actions(self, class_id: int) -> Sequence[Link]:
        url = f"{reverse('chess:tournaments:index')}?class={class_id}"
        return [Link(gettext("Run a chess tournament"), url)]
