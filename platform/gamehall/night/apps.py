from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.urls import reverse
from django.utils.translation import gettext

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Link
from gamehall.games.feature_config import Consumer
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.events.formats import Format


class NightConfig(FeatureConfig):
    """Its tables belong to the app `gamehall`, where the released migration made them."""

    default = True
    name = "gamehall.night"
    label = "nights"

    def event_formats(self) -> Sequence[Format[Any]]:
        from gamehall.night.format import NightFormat

        return [NightFormat()]

    def sockets(self) -> Mapping[str, Consumer]:
        from gamehall.night.reports.summary import NightConsumer

        return {"/night/socket.io/": NightConsumer}

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.live.uptime import HEARTBEAT_EVERY_S
        from gamehall.night.periodic import check_stages, keep_clocks

        return [
            Periodic(check_stages, every_s=1, rests=True),
            Periodic(keep_clocks, every_s=HEARTBEAT_EVERY_S, rests=True),
        ]

    def class_actions(self, class_id: int) -> Sequence[Link]:
        return [Link(gettext("Host a game night"), f"{reverse('nights')}?class={class_id}")]
