from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy

from gamehall.games import FeatureConfig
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
        from gamehall.classes.models import Pupil

        listed = Pupil.objects.filter(player=player)
        return list(listed.values("classroom__name", "given_name", "family_name")) or None
