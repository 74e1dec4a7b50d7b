from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Roster
from gamehall.periodic import Periodic

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class ClassesConfig(FeatureConfig):
    default = True
    name = "gamehall.classes"
    verbose_name = gettext_lazy("Classes")

    def ready(self) -> None:
        from gamehall.classes import signals  # noqa: F401

    def periodic(self) -> Sequence[Periodic]:
        from gamehall.classes.deletion import finish_deleting_classes

        return [Periodic(finish_deleting_classes, every_s=5, rests=True)]

    def export_player(self, player: Player) -> Any:
        return _places_of(player)

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        return (_places_of(player, pk=roster.class_id) for player in players)


def _places_of(player: Player, **among: int) -> list[dict[str, str]] | None:
    from gamehall.classes.models import Classroom

    classes = Classroom.objects.filter(pupils=player.pk, **among)
    rows = classes.values_list("name", "pupils__given_name", "pupils__family_name")
    keys = ("classroom__name", "given_name", "family_name")
    return [dict(zip(keys, row, strict=True)) for row in rows] or None
