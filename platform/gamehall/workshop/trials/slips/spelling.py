"""Characters and words that are almost the right ones."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from gamehall.workshop.trials.compiling import without_invisibles
from gamehall.workshop.trials.replies import Advice

_LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("“”„‟«»″", '"'),
        **dict.fromkeys("‘’‚‛´′", "'"),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **{"×": "*", "·": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "。": ".", "、": ","},
        **{"²": "**2", "³": "**3"},
        # Cyrillic and Greek letters.
        **dict(zip("аеікорсухАВЕКМНОРСТУХοΟ", "aeikopcyxABEKMHOPCTYXoO", strict=True)),
    }
)
_LIKENESS = 0.75
"""As of `tunr` and `turn`."""


def plain(text: str) -> str:
    """What the text looks like, in the characters that Python reads."""
    return unicodedata.normalize("NFKC", without_invisibles(text).translate(_LOOK_ALIKES))


def odd_character(character: str) -> Advice:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    right = plain(character)
    if not right.strip() or not character.isprintable():
        return Advice("invisible", {"name": name})
    if right.isascii():
        return Advice("lookAlike", {"wrong": character, "name": name, "right": right})
    return Advice("character", {"wrong": character, "name": name})


def meant_by(word: str, known: Iterable[object]) -> str | None:
    """The known word that `word` nearly is."""
    words = sorted(each for each in known if isinstance(each, str) and each != word)
    if plain(word) in words:
        return plain(word)
    by_letters = {each.lower(): each for each in words}
    close = get_close_matches(plain(word).lower(), by_letters, 1, _LIKENESS)
    return by_letters[close[0]] if close else None


def misspelt(word: str, right: str) -> Advice:
    if plain(word) == right:
        return odd_character(next(each for each in word if not each.isascii()))
    slip = "capitals" if word.lower() == right.lower() else "misspelt"
    return Advice(slip, {"wrong": word, "right": right})
