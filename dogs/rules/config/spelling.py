"""Warns of keys that are misspelt, misplaced or repeated.

A config may hold keys of its own for its clients, so one that resembles none of ours is left alone.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from msgspec import Struct

from dogs.rules.config.findings import Finding, list_at
from dogs.rules.config.format import (
    MAP_LISTS,
    THEMES,
    ConfigFile,
    LootGeneratorEntry,
    MapEntry,
)
from gamehall.refusal import gettext_noop

MIN_LIKENESS = 0.7
"""`nmae` is 0.75 like `name`. `scale`, which many configs give their loot, is 0.6 like `value`."""
MAX_KEY_LENGTH = 50
REPEATED = gettext_noop("Is given more than once, and only the last counts")


class RepeatedKeys(dict[str, Any]):
    """An object that names some keys more than once. The last of each counts."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]


def read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The `object_pairs_hook` that lets `check_spelling` see repeated keys."""
    plain = dict(pairs)
    return plain if len(plain) == len(pairs) else RepeatedKeys(pairs)


def _keys(kind: type[Struct]) -> tuple[str, ...]:
    return kind.__struct_encode_fields__


_ROOT_KEYS, _MAP_KEYS = _keys(ConfigFile), (*_keys(MapEntry), "theme")
_GENERATOR_KEYS = _keys(LootGeneratorEntry)
_AT_ROOT = gettext_noop("Is ignored here. `%(key)s` belongs at the root")
_IN_GENERATOR = gettext_noop("Is ignored here. `%(key)s` belongs in `lootGeneratorConfig`")
_IN_MAP = gettext_noop("Is ignored here. `%(key)s` belongs in a map")
_HOMES = {
    **dict.fromkeys(_ROOT_KEYS, _AT_ROOT),
    **dict.fromkeys(_GENERATOR_KEYS, _IN_GENERATOR),
    **dict.fromkeys(set(_MAP_KEYS) - {"id", "name"}, _IN_MAP),
}


def check_spelling(document: Any) -> Iterator[Finding]:
    if not isinstance(document, dict):
        return
    yield from _check_keys(document, _ROOT_KEYS, "$")
    generator = document.get("lootGeneratorConfig")
    yield from _check_keys(generator, _GENERATOR_KEYS, "$.lootGeneratorConfig")
    for index, raw in enumerate(list_at(document, "maps")):
        place = f"$.maps[{index}]"
        yield from _check_keys(raw, _MAP_KEYS, place)
        if isinstance(raw, dict) and raw.get("theme", THEMES[0]) not in THEMES:
            yield _no_such_theme(str(raw["theme"]), f"{place}.theme")
        for key, kind in MAP_LISTS.items():
            for number, item in enumerate(list_at(raw, key)):
                yield from _check_keys(item, _keys(kind), f"{place}.{key}[{number}]")


def _no_such_theme(theme: str, place: str) -> Finding:
    if likely := _most_like(theme, THEMES):
        cause = gettext_noop("No such theme. Did you mean `%(theme)s`?")
        return Finding(place, cause, theme=likely)
    cause = gettext_noop("No such theme. Choose from %(themes)s")
    return Finding(place, cause, themes=", ".join(THEMES))


def _check_keys(raw: Any, known: Collection[str], place: str) -> Iterator[Finding]:
    if not isinstance(raw, dict):
        return
    for key in raw.repeated if isinstance(raw, RepeatedKeys) else ():
        yield Finding(f"{place}.{key}", REPEATED)
    for key in (key for key in raw if key not in known):
        # Of two keys that are as likely, the one that is still missing was meant.
        likely = _most_like(key, sorted(known, key=raw.__contains__))
        if likely and (likely not in raw or key not in _HOMES):
            cause = gettext_noop("Is ignored. Did you mean `%(key)s`?")
            yield Finding(f"{place}.{key}", cause, key=likely)
        elif likely := _most_like(key, _HOMES):
            yield Finding(f"{place}.{key}", _HOMES[likely], key=likely)


def _most_like(word: str, choices: Collection[str]) -> str | None:
    letters = "".join(filter(str.isalnum, word[:MAX_KEY_LENGTH].lower()))
    best = max(choices, key=lambda choice: _likeness(letters, choice))
    return best if _likeness(letters, best) >= MIN_LIKENESS else None


@lru_cache(maxsize=4096)
def _likeness(letters: str, choice: str) -> float:
    # In a word as short as `id`, two swapped letters leave too little for the matcher.
    is_anagram = sorted(letters) == sorted(choice.lower())
    return max(SequenceMatcher(None, letters, choice.lower()).ratio(), MIN_LIKENESS * is_anagram)
