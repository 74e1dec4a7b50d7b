"""A search that ignores letter case in every script. `icontains` does so only for A to Z."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any

from django.db.models import Field, Lookup
from django.db.models.lookups import Regex

CASED_BELOW = 0x20000
"""Unicode has no letter with a case above this code point."""


@Field.register_lookup
class ContainsInAnyCase(Lookup[Any]):
    """`name__anycase="örjan"` asks for the pattern `[Öö][Rr]...`, which both databases read."""

    lookup_name = "anycase"
    prepare_rhs = False

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        letters = unicodedata.normalize("NFC", self.rhs.replace("\0", ""))
        return compiler.compile(Regex(self.lhs, "".join(map(_in_any_case, letters))))


def _in_any_case(letter: str) -> str:
    cases = _letters_by_fold().get(_fold(letter))
    return f"[{cases}]" if cases else re.escape(letter)


def _fold(letter: str) -> str:
    return letter.upper().lower()[0]


@cache
def _letters_by_fold() -> dict[str, str]:
    found: defaultdict[str, str] = defaultdict(str)
    for letter in map(chr, range(CASED_BELOW)):
        if letter.lower() != letter.upper():
            found[_fold(letter)] += letter
    return found
