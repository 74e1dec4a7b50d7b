"""The file in which a lesson goes from hall to hall. docs/own-lessons.md describes it."""

import json
import re
from math import isfinite
from typing import Any

import msgspec
from django.utils.text import slugify
from django.utils.translation import gettext as _

from gamehall.decoding import decode_file
from gamehall.identity.names import shorten
from gamehall.mismatch import read_mismatch
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.workshop.authoring.rules import find_faults, game_for_lessons
from gamehall.workshop.lesson_content import FORMAT, VERSION, LessonContent

MAX_FILE_BYTES = 2 * 2**20
MAX_MARKS = 200_000
"""Commas and opening brackets. Far more than a lesson has, and few enough to read at once."""
MAX_NESTING = 16
_SHOWN_CHARS = 200
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_MAX_STEM_LENGTH = 50


def file_name(content: LessonContent) -> str:
    stem = slugify(content.title, allow_unicode=True)[:_MAX_STEM_LENGTH]
    return f"lesson-{stem or content.game}.json"


def read_file(raw: bytes) -> LessonContent:
    """Raises `Refused`, with the place of the first mistake."""
    if len(raw) > MAX_FILE_BYTES:
        raise Refused(
            "tooBig", "A lesson file can be %(size)s MB at most.", size=MAX_FILE_BYTES >> 20
        )
    if not (text := decode_file(raw)):
        raise _no_lesson()
    if sum(map(text.count, ",[{")) > MAX_MARKS:
        raise Refused("tooBig", "The file has too many parts for a lesson.")
    data = parse_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise _no_lesson()
    if "version" not in data:
        raise _mistake("version", _("This is missing."))
    if isinstance(data["version"], int) and data["version"] > VERSION:
        raise Refused("newerFile", "This lesson is from a newer Gamehall. Update this hall first.")
    try:
        content = msgspec.convert(data, LessonContent).tidied()
    except msgspec.ValidationError as error:
        place, template, values = read_mismatch(error)
        cause = translated(Refused("badFile", template, **values))
        raise _mistake(place.removeprefix("$."), cause) from None
    for fault in find_faults(game_for_lessons(content.game), content):
        raise _mistake(*fault)
    return content


def parse_json(text: str) -> Any:
    """Data that can be stored again. Raises `Refused`."""
    try:
        # Unlike msgspec, json counts lines, and shows a key that is there twice.
        data = json.loads(text, object_pairs_hook=_without_twins)
    except json.JSONDecodeError as error:
        place = _("line %(line)s, column %(column)s") % {
            "line": error.lineno,
            "column": error.colno,
        }
        raise _mistake(place, _("This is not JSON, or the file is cut short.")) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise Refused("badFile", "A number in the file is too long.") from None
    _check_values(data, "$", 1)
    return data


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise _mistake(json.dumps(key), _("This key is there twice."))
        found[key] = value
    return found


def _check_values(value: Any, place: str, depth: int) -> None:
    """json reads NaN and halves of surrogate pairs, which cannot be stored."""
    if depth > MAX_NESTING:
        raise _too_deep()
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_values(key, place, depth)
            _check_values(inner, f"{place}.{key[:_SHOWN_CHARS]}", depth + 1)
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            _check_values(inner, f"{place}[{at}]", depth + 1)
    elif (isinstance(value, float) and not isfinite(value)) or (
        isinstance(value, str) and _SURROGATE.search(value)
    ):
        raise _mistake(place.removeprefix("$."), _("This character or number is broken."))


def _too_deep() -> Refused:
    return Refused("badFile", "The file is nested over %(most)s levels deep.", most=MAX_NESTING)


def _no_lesson() -> Refused:
    return Refused("badFile", "This is no lesson file. Choose one that was downloaded from a hall.")


def _mistake(place: str, cause: str) -> Refused:
    return Refused(
        "badFile",
        "The file has a mistake at %(place)s: %(cause)s",
        place=shorten(place, _SHOWN_CHARS),
        cause=shorten(cause, _SHOWN_CHARS),
    )
