"""A player's sets and results, for their download."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F

from chess_app.puzzle_sets.models import SetEffort
from gamehall.identity.models import Player

_OF_A_PUZZLE = ("fen", "moves", "last_move", "label", "is_removed")


def export_sets(player: Player, keys: Sequence[str] | None = None) -> dict[str, Any] | None:
    """`keys` limits it to those sets. A result comes without its puzzle's solution."""
    efforts = SetEffort.objects.filter(player=player).order_by("pk")
    sets = player.puzzle_sets.prefetch_related("puzzles")
    if keys is not None:
        efforts, sets = efforts.filter(puzzle__puzzle_set__key__in=keys), sets.filter(key__in=keys)
    about = {"set": F("puzzle__puzzle_set__title"), "fen": F("puzzle__fen")}
    results = list(efforts.values(*SetEffort.EXPORTED, **about))
    made = [
        {
            "title": each.title,
            "created": each.created,
            "puzzles": [
                {name: getattr(puzzle, name) for name in _OF_A_PUZZLE}
                for puzzle in each.puzzles.all()
            ],
        }
        for each in sets
    ]
    return {"sets": made, "results": results} if made or results else None
