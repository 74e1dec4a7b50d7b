from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gamehall.games import FeatureConfig
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class NightConfig(FeatureConfig):
    """Its tables belong to the app `gamehall`, where the released migration made them."""

    default = True
    name = "gamehall.night"
    label = "nights"

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.night.consumer import NightConsumer

        return {"/night/socket.io/": NightConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.night.director import direct_nights

        return [Periodic(direct_nights, every_s=1)]

    def export_player(self, player: Player) -> Any:
        return list(player.entries.values("night__title", "night__created"))
