"""The lines of a puzzle file of any size, packed with zstd or not."""

import sys
from collections.abc import Iterator
from io import BufferedIOBase, BufferedReader

from chess_app.library.rules.rows import MAX_LINE_LENGTH
from gamehall.decoding import decode_stream
from gamehall.refusal import Refused

ZSTD = (b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18")
"""A frame, or the note before it that pzstd writes."""
OTHER_PACKINGS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"BZh", b"7z\xbc\xaf")


def lines_of(file: BufferedReader, *, is_whole: bool = True) -> Iterator[str]:
    """Raises `Refused`. Of a file that is not whole, the line that was cut is left out."""
    head = file.peek()
    if head.startswith(OTHER_PACKINGS):
        raise Refused(
            "notPuzzles",
            "This is a workbook or an archive. Save it as CSV or unpack it, or use lichess's "
            ".csv.zst as it is.",
        )
    lines = _unpacked_lines(file, is_whole) if head.startswith(ZSTD) else _plain_lines(file)
    return (line for line in lines if is_whole or line.endswith("\n"))


def _unpacked_lines(file: BufferedReader, is_whole: bool) -> Iterator[str]:
    # Imported here, so that no start of the hall pays for it.
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        yield from _plain_lines(zstd.ZstdFile(file))
    except (EOFError, zstd.ZstdError) as error:
        if is_whole or not isinstance(error, EOFError):
            raise Refused(
                "damaged", "The file is damaged or incomplete. Download it again."
            ) from None


def _plain_lines(file: BufferedIOBase) -> Iterator[str]:
    with decode_stream(file) as text:
        while line := text.readline(MAX_LINE_LENGTH + 1):
            if len(line) > MAX_LINE_LENGTH:
                raise Refused(
                    "notPuzzles",
                    "A line is longer than %(most)s characters, so this is no puzzle file.",
                    most=MAX_LINE_LENGTH,
                )
            yield line
