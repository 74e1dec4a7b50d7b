"""Takes a pupil's name out of their code, and leaves a bot that plays as before."""

import builtins
import keyword
import re
import sys
from collections.abc import Iterable

BLANK = "___"
LONGEST_ENDING = 3
"""In prose a name may have an ending: Annas, Анной, 민준이의."""

_PYTHONS_WORDS = {"turn", *keyword.kwlist, *sys.stdlib_module_names}.union(
    *map(dir, (builtins, list, dict, set, str))
)
_LETTERS = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-zа-яß-ÿ])(?=[A-ZА-ЯÀ-Þ])")
_HANGUL_NAME = re.compile(r"[가-힣]{3,4}")
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    | (?P<string>"{3}[\s\S]*?(?:"{3}|\Z) | '{3}[\s\S]*?(?:'{3}|\Z)
        | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?)
    | \w+""",
    re.VERBOSE,
)
_ESCAPE_OR_WORD = re.compile(r"\\[a-z]|\w+\(?")


def without_names(source: str, names: Iterable[str], games_words: Iterable[str] = ()) -> str:
    """Blanks each part of `names` in comments, strings and variables.

    A pupil called Max keeps `max(...)`. `games_words` are the strings that the game needs.
    """
    mask, needed = _Mask(names), set(games_words)

    def in_token(token: re.Match[str]) -> str:
        if token["comment"]:
            return mask.in_prose(token[0])
        if not token["string"]:
            return mask.in_code(token[0])
        return token[0] if token[0][1:-1] in needed else _ESCAPE_OR_WORD.sub(in_string, token[0])

    def in_string(found: re.Match[str]) -> str:
        """Keeps an escape, and a call of a built-in function in an f-string."""
        text = found[0]
        is_needed = text[0] == "\\" or (text[-1] == "(" and text[:-1] in _PYTHONS_WORDS)
        return text if is_needed else mask.in_prose(text)

    return _TOKEN.sub(in_token, source)


class _Mask:
    def __init__(self, names: Iterable[str]) -> None:
        parts = {part for name in names for part in _LETTERS.findall(name.casefold())}
        # A Korean name is written whole, and begins with one syllable of the family's.
        parts |= {part[1:] for part in parts if _HANGUL_NAME.fullmatch(part)}
        parts = {part for part in parts if len(part) > 1}
        self._words = parts | {one + other for one in parts for other in parts}
        stems = {part[:-1] if len(part) > 3 and part[-1] in "аяйь" else part for part in parts}
        self._stems = tuple(stem for stem in stems if len(stem) > 2 or not stem.isascii())

    def in_code(self, name: str) -> str:
        return name if name in _PYTHONS_WORDS else self._blank(name, stems=())

    def in_prose(self, text: str) -> str:
        return self._blank(text, self._stems)

    def _blank(self, text: str, stems: tuple[str, ...]) -> str:
        def is_name(word: str) -> bool:
            return word in self._words or any(
                word.startswith(stem) and len(word) - len(stem) <= LONGEST_ENDING for stem in stems
            )

        def in_letters(found: re.Match[str]) -> str:
            if found[0].casefold() in self._words:
                return BLANK
            humps = _HUMP.split(found[0])
            return "".join(BLANK if is_name(word.casefold()) else word for word in humps)

        return _LETTERS.sub(in_letters, text)
