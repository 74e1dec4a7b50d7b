"""Text that is stored or sent as a code and values, and becomes words when it is shown."""

from typing import Any, ClassVar

import msgspec
from django.utils import translation
from django_stubs_ext import StrOrPromise

from gamehall.refusal import Refused


class Phrase(msgspec.Struct, frozen=True):
    """Made by a `Wording`. `str` gives it in the reader's language."""

    code: str
    values: "dict[str, str | int | float | Phrase]" = {}

    def __str__(self) -> str:
        return str(Wording.by_code[self.code].sentence % self.values)

    @property
    def english(self) -> str:
        with translation.override(None):
            return str(self)


class Wording:
    """The sentence behind a code. Declare it in `<app>/phrases.py`, which the hall imports.

        POINTS = Wording("dogs.points", ngettext_lazy("%(n)s point", "%(n)s points", "n"))
        record(..., summary=POINTS(n=3))

    The code and the names of the parts are stored, so they never change. The words may.
    """

    by_code: ClassVar[dict[str, "Wording"]] = {}

    def __init__(self, code: str, sentence: StrOrPromise) -> None:
        self.code = code
        self.sentence = sentence
        self.by_code[code] = self

    def __call__(self, **values: str | float | Phrase) -> Phrase:
        return Phrase(self.code, values)


def to_columns(text: str | Phrase) -> tuple[str, Any]:
    """What a table stores of a text: its English, and its phrase as JSON data if it has one."""
    if isinstance(text, Phrase):
        return text.english, msgspec.to_builtins(text)
    return str(text), None


def from_columns(english: str, phrase: Any) -> str:
    """What `to_columns` stored, in the reader's language."""
    try:
        return str(msgspec.convert(phrase, Phrase)) if phrase else english
    except KeyError:
        # The game that knew the code has been taken out of the hall.
        return english


def translated(refusal: Refused) -> str:
    """A refusal's message in the reader's language."""
    sentence = translation.gettext(refusal.template)
    return sentence % refusal.values if refusal.values else sentence
