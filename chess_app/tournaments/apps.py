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
    from gamehall.identity.models import Player

REFRESH_EVERY_S = 5
"""How soon a page shows a rename, a ban, or a change that was lost between two nodes."""


class TournamentsConfig(FeatureConfig):
    default = True
    name = "chess_app.tournaments"
    label = "chess_tournaments"
    verbose_name = _("Chess tournaments")

    def sockets(self) -> Mapping[str, Any]:
        from chess_app.tournaments.reports.feeds import SOCKET_PATH, TournamentConsumer

        return {SOCKET_PATH: TournamentConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from chess_app.tournaments.reports.feeds import refresh_feeds
        from chess_app.tournaments.running.director import direct_tournaments

        return [Periodic(direct_tournaments, every_s=1), Periodic(refresh_feeds, REFRESH_EVERY_S)]

    def prune(self) -> None:
        from chess_app.tournaments.running.lifetime import expire_tournaments

        expire_tournaments()

    def class_actions(self, class_id: int) -> Sequence[Link]:
        url = f"{reverse('chess:tournaments:index')}?class={class_id}"
        return [Link(gettext("Run a chess tournament"), url)]

    def class_events(self, class_id: int) -> Sequence[Link]:
        from chess_app.tournaments.models import Tournament

        running = Tournament.objects.filter(classroom=class_id, ended=None, stage=None)
        return [
            Link(each.title, each.get_absolute_url(), gettext("Chess tournament"))
            for each in running.order_by("-created")
        ]

    def export_player(self, player: Player) -> Any:
        from chess_app.tournaments.reports.exports import export_player

        return export_player(player)

    def rename_player(self, player: Player) -> None:
        from chess_app.tournaments.running.players import rename_entries

        rename_entries(player)

    def forget_player(self, player: Player) -> None:
        from chess_app.tournaments.running.players import forget_entries

        forget_entries(player)
