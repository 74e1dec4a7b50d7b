from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from gamehall.games import FeatureConfig
from gamehall.games.class_hooks import Column, Link, Roster

if TYPE_CHECKING:
    from gamehall.games.tasks import TaskKind
    from gamehall.identity.models import Player


class PuzzleSetsConfig(FeatureConfig):
    default = True
    name = "chess_app.puzzle_sets"
    label = "chess_puzzle_sets"
    verbose_name = _("Chess puzzle sets")

    def task_kinds(self) -> Sequence[TaskKind]:
        from chess_app.puzzle_sets.tasks import SetTasks

        return [SetTasks()]

    def class_actions(self, class_id: int) -> Sequence[Link]:
        from chess_app.puzzle_sets.tasks import new_set_url

        return [Link(_("Set chess puzzles"), new_set_url(class_id))]

    def columns_in_class(self, roster: Roster) -> Sequence[Column]:
        """Each position counts once, and of a shared pupil only those of this class's sets."""
        from chess_app.puzzle_sets.models import SetEffort
        from chess_app.puzzle_sets.tasks import keys_given_to
        from chess_app.puzzles.models import SOLVED, Practice, Puzzle

        unshared = Q(player__in=roster.unshared)
        given = Q(puzzle__puzzle_set__key__in=keys_given_to([roster.class_id]))
        mistakes = Puzzle.objects.filter(unshared, solves__gt=0)
        practised = Practice.objects.filter(unshared, outcome__in=SOLVED)
        in_sets = SetEffort.objects.filter(
            unshared | given, player__in=roster.player_ids, outcome__in=SOLVED
        )
        positions = mistakes.values_list("player", "fen").union(
            practised.values_list("player", "fen"), in_sets.values_list("player", "puzzle__fen")
        )
        return [Column(_("Puzzles solved"), Counter(player_id for player_id, _fen in positions))]

    def export_player(self, player: Player) -> Any:
        from chess_app.puzzle_sets.exports import export_sets

        return export_sets(player)

    def export_in_class(self, roster: Roster, players: Sequence[Player]) -> Iterator[Any]:
        from chess_app.puzzle_sets.exports import export_sets
        from chess_app.puzzle_sets.tasks import keys_given_to

        given = keys_given_to([roster.class_id])
        return (export_sets(each, given if each.pk in roster.shared else None) for each in players)

    def prune(self) -> None:
        from chess_app.puzzle_sets.changes import prune

        prune()
