from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from gamehall.database import in_database
from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import ClassCall, Link
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player
    from gamehall.sockets import SocketIOConsumer


class ShowingConfig(FeatureConfig):
    default = True
    name = "chess_app.showing"
    label = "chess_showing"
    verbose_name = _("Chess demonstrations")

    def sockets(self) -> Mapping[str, type[SocketIOConsumer]]:
        from chess_app.showing.consumer import PATH, ShowingConsumer

        return {PATH: ShowingConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from chess_app.showing import feeds
        from chess_app.showing.consumer import renew_leases
        from chess_app.showing.leading import end_abandoned

        return [
            Periodic(feeds.refresh_all, feeds.REFRESH_EVERY_S),
            Periodic(feeds.answer_feed.refresh_all, every_s=20),
            Periodic(renew_leases, feeds.RENEW_EVERY_S),
            Periodic(partial(in_database, end_abandoned), every_s=5, rests=True),
        ]

    def class_actions(self, class_id: int) -> Sequence[Link]:
        return [Link(_("Show a chess board"), reverse("chess:board"))]

    def class_calls(self, class_ids: Sequence[int]) -> Sequence[ClassCall]:
        from chess_app.showing.models import Showing, board_url

        running = Showing.objects.running().filter(pk__in=class_ids).order_by("pk")
        return [
            ClassCall(
                id=f"showing.{key}",
                url=board_url(class_id),
                label=_("Your teacher is showing a chess board."),
                action=_("Follow it"),
            )
            for class_id, key in running.values_list("pk", "key")
        ]

    def events_of_classes(self, class_ids: Sequence[int]) -> Mapping[int, Sequence[Link]]:
        from chess_app.showing.models import Showing, board_url

        running = Showing.objects.running().filter(pk__in=class_ids)
        return {
            class_id: [Link(_("The teacher’s chess board"), board_url(class_id), name)]
            for class_id, name in running.values_list("pk", "classroom__name")
        }

    def export_player(self, player: Player) -> Any:
        from chess_app.showing.models import Answer

        answers = Answer.objects.filter(player=player).values_list("showing__fen", "move")
        return [{"fen": fen, "move": move} for fen, move in answers] or None
