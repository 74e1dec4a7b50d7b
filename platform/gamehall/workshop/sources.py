"""A bot's text, from an editor or from a file."""

from gamehall.decoding import decode_file
from gamehall.refusal import Refused

MAX_SOURCE_BYTES = 64 * 1024
MAX_DRAFT_BYTES = 4 * MAX_SOURCE_BYTES
"""A text that has grown too big for a bot is still saved. The editor takes no more than this."""
MAX_FILE_BYTES = 4 * MAX_SOURCE_BYTES + 2
"""As UTF-16, with Windows' line ends."""


def parse_source(text: str, max_bytes: int = MAX_SOURCE_BYTES) -> str:
    """With plain line ends. Raises `Refused`."""
    source = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(source.encode()) > max_bytes:
        raise _too_big()
    if "\0" in source:
        raise _no_text()
    return source


def parse_draft(text: str) -> str:
    """Takes all that an editor can hold. PostgreSQL cannot store a NUL, so that is replaced."""
    return parse_source(text.replace("\0", "?"), MAX_DRAFT_BYTES)


def decode_source(content: bytes) -> str:
    """Raises `Refused`."""
    if len(content) > MAX_FILE_BYTES:
        raise _too_big()
    if (text := decode_file(content)) is None:
        raise _no_text()
    return parse_source(text)


def _too_big() -> Refused:
    return Refused("tooBig", "A bot can be %(size)s KB at most.", size=MAX_SOURCE_BYTES // 1024)


def _no_text() -> Refused:
    return Refused("notText", "This is not text. A bot is a Python file, such as bot.py.")
