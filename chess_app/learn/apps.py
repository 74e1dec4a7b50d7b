from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig

if TYPE_CHECKING:
    from gamehall.games.tasks import TaskKind
    from gamehall.identity.models import Player


class LearnConfig(FeatureConfig):
    default = True
    name = "chess_app.learn"
    label = "chess_learn"
    verbose_name = _("First steps in chess")
    pruned_with_guests = ("Grade",)

    def task_kinds(self) -> Sequence[TaskKind]:
        from chess_app.learn.tasks import StepTasks

        return [StepTasks()]

    def export_player(self, player: Player) -> Any:
        return list(player.chess_grades.order_by("pk").values("step", "number", "grade")) or None

    def merge_player(self, guest: Player, into: Player) -> None:
        from chess_app.learn.progress import keep_grade

        for row in guest.chess_grades.all():
            keep_grade(into, row.step, row.number, row.grade)
