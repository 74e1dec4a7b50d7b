"""The one place where a user's file becomes text. Free of Django."""

from io import BufferedIOBase, BufferedReader, TextIOWrapper

import chardet

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "cp949")
"""Unicode, and what Windows saves as plain text in the hall's languages."""


def decode_file(content: bytes) -> str | None:
    """None for a file that is damaged or is not text. The caller has bounded its size."""
    try:
        return content.decode(_encoding_of(content))
    except UnicodeDecodeError:
        return None


def decode_stream(file: BufferedIOBase) -> TextIOWrapper:
    """For a file of any size, whose start decides. What cannot be decoded becomes U+FFFD."""
    buffered = BufferedReader(file)
    return TextIOWrapper(buffered, _encoding_of(buffered.peek()), errors="replace")


def _encoding_of(content: bytes) -> str:
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=ENCODINGS)
    # chardet names no encoding for text with control characters, such as a form feed.
    return found["encoding"] or "utf-8"
