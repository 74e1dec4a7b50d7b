"""A user's FEN or PGN as chapters, with what was left out in the reader's language."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from chess_app.rules.annotated.tree import TOO_BIG
from chess_app.rules.pgn.chapters import Omission, Reading, read_chapters
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated

READINGS = RateLimit("PGN files", per_minute=30)
MOST_NAMED = 10


def read(text: str) -> tuple[Reading, list[str]]:
    """At least one chapter, or a refusal that names the first fault and its chapter."""
    reading = read_chapters(text)
    if not reading.drafts:
        first = reading.omissions[0]
        is_only_game = len(reading.omissions) == 1 and first.cause.code != TOO_BIG
        if is_only_game and not first.title:
            raise first.cause
        raise Refused(
            first.cause.code,
            "Chapter %(chapter)s cannot be read. %(cause)s",
            chapter=_name(first),
            cause=translated(first.cause),
        )
    whole = [_sentence(each) for each in reading.omissions if each.is_whole]
    parts = (_sentence(each) for each in reading.omissions if not each.is_whole)
    return reading, whole + first_few(parts)


def first_few(sentences: Iterable[str]) -> list[str]:
    """Of those on parts that were left out, with a count of the others."""
    distinct = [*dict.fromkeys(sentences)]
    if (count := len(distinct) - MOST_NAMED) <= 0:
        return distinct
    more = ngettext(
        "%(count)s more part was left out.", "%(count)s more parts were left out.", count
    )
    return [*distinct[:MOST_NAMED], more % {"count": count}]


def _sentence(omission: Omission) -> str:
    sentence = (
        _("Chapter %(chapter)s was left out. %(cause)s")
        if omission.is_whole
        else _("In chapter %(chapter)s, a variation was cut short. %(cause)s")
    )
    return sentence % {"chapter": _name(omission), "cause": translated(omission.cause)}


def _name(omission: Omission) -> str:
    return f"{omission.number} ({omission.title})" if omission.title else str(omission.number)
