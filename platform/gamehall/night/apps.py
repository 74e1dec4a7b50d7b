from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gamehall.games import FeatureConfig
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.games.class_hooks import Link
    from gamehall.identity.models import Player


class NightConfig(FeatureConfig):
    """Its tables belong to the app `gamehall`, where the released migration made them."""

    default = True
    name = "gamehall.night"
    label = "nights"

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.night.bulletins.consumer import NightConsumer

        return {"/night/socket.io/": NightConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.live.uptime import HEARTBEAT_EVERY_S
        from gamehall.night.periodic import check_stages, keep_clocks

        return [Periodic(check_stages, every_s=1), Periodic(keep_clocks, every_s=HEARTBEAT_EVERY_S)]

    def class_actions(self, class_id: int) -> Sequence[Link]:
        from gamehall.night.class_links import plan_link

        return [plan_link(class_id)]

    def class_events(self, class_id: int) -> Sequence[Link]:
        from gamehall.night.class_links import open_nights

        return open_nights(class_id)

    def export_player(self, player: Player) -> Any:
        from gamehall.night.bulletins.exports import nights_of

        return nights_of(player)

    def merge_player(self, guest: Player, into: Player) -> None:
        from gamehall.night.changes.players import merge_entries

        merge_entries(guest, into)

    def rename_player(self, player: Player) -> None:
        from gamehall.night.changes.players import rename_entries

        rename_entries(player)

    def forget_player(self, player: Player) -> None:
        from gamehall.night.changes.players import forget_entries

        forget_entries(player)
