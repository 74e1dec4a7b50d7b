from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from gamehall.database import in_database
from gamehall.games import FeatureConfig
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class OwnMapsConfig(FeatureConfig):
    default = True
    name = "dogs.own_maps"
    label = "dogs_maps"

    def periodic(self) -> Sequence[Periodic]:
        from dogs.own_maps.store import public_list

        return [Periodic(partial(in_database, public_list.load), every_s=2, rests=True)]

    def prune(self) -> None:
        from dogs.models import MapEdition
        from dogs.own_maps.store import drop_unused

        drop_unused(MapEdition.objects.all())

    def export_player(self, player: Player) -> Any:
        from dogs.own_maps.store import config_file, newest_editions

        return [config_file(each) for each in newest_editions().filter(map__author=player)] or None

    def forget_player(self, player: Player) -> None:
        from dogs.own_maps.changes import delete_maps

        delete_maps(player.dogs_maps.all())
