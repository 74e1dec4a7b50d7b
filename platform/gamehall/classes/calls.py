"""The pages to which whole classes are called. This queries the database."""

from collections.abc import Sequence

from gamehall.games import features
from gamehall.games.class_hooks import ClassCall

TABLE = "class-calls"
"""Its changes are announced by class id."""


def calls_to(class_ids: Sequence[int]) -> list[ClassCall]:
    if not class_ids:
        return []
    return [call for feature in features() for call in feature.class_calls(class_ids)]
