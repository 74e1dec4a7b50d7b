from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.games.class_hooks import Roster
    from gamehall.identity.models import Player
    from gamehall.sockets import Feed


class SeatingConfig(FeatureConfig):
    default = True
    name = "gamehall.seating"
    verbose_name = _("Live view")

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.seating.consumer import SeatingConsumer

        return {"/seating/socket.io/": SeatingConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.seating.consumer import refresh_pages
        from gamehall.seating.presence import RENEW_EVERY_S, desk_feed

        return [Periodic(refresh_pages, every_s=1), Periodic(desk_feed.renew, RENEW_EVERY_S)]

    def prune(self) -> None:
        from gamehall.seating.desks import prune_desks

        prune_desks()

    def player_feeds(self, player: Player) -> Sequence[tuple[Feed, int]]:
        from gamehall.classes.membership import classes_with
        from gamehall.seating.presence import desk_feed

        return [(desk_feed, player.pk)] if classes_with(player).exists() else []

    def page_shown(self, player_id: int, socket_id: str, path: str) -> None:
        from gamehall.seating.desks import arrive
        from gamehall.seating.presence import desk_feed

        if socket_id in desk_feed.socket_ids:
            arrive(player_id, socket_id, path)

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        """Nothing, since a desk may hold what a pupil has just done for another class."""
        return (None for _player in players)

    def export_player(self, player: Player) -> Any:
        from gamehall.seating.models import Desk

        desk = Desk.objects.filter(player=player).values("path", "here_until", "hand").first()
        return desk and desk | {"efforts": list(player.efforts.values())}
