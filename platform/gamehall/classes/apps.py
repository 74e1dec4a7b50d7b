from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy

from gamehall.games import FeatureConfig

if TYPE_CHECKING:
    from gamehall.identity.models import Player


class ClassesConfig(FeatureConfig):
    default = True
    name = "gamehall.classes"
    verbose_name = gettext_lazy("Classes")

    def ready(self) -> None:
        from gamehall.classes import signals  # noqa: F401

    def export_player(self, player: Player) -> Any:
        from gamehall.classes.models import Pupil

        listed = Pupil.objects.filter(player=player)
        return list(listed.values("classroom__name", "given_name", "family_name")) or None
