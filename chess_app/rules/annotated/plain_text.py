"""A user's text, as a PGN can hold it."""

import re

_LINE_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff]")


def normalise(text: str) -> str:
    """With one kind of line break, and without the control codes that editors leave behind."""
    return _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text))
