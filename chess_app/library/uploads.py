"""What a teacher does without a terminal. Each is bounded, since it runs in a request."""

from io import BufferedReader, BytesIO
from itertools import islice

from django.core.files.uploadedfile import UploadedFile

from chess_app.library.files import lines_of
from chess_app.library.importing import Tally, import_rows, remove_imported
from chess_app.library.models import ImportedPuzzle
from chess_app.library.rules.rows import parse_rows
from gamehall.refusal import Refused

MAX_BYTES = 3_000_000
MAX_PUZZLES = 10_000
MAX_LINES = 3 * MAX_PUZZLES
"""With the empty and the faulty ones, of which a small packed file can hold millions."""
MOST_FROM_THE_PAGE = 100_000
"""Imported puzzles in the hall. More would swell each backup, and take too long to remove."""


def take_upload(file: UploadedFile, tally: Tally, *, is_whole: bool) -> bool:
    """Whether the file goes on beyond what was read. Raises `Refused`."""
    if (file.size or 0) > MAX_BYTES:
        raise Refused(
            "tooLarge",
            "This file is larger than 3 MB. Reload this page and choose it again: the page then "
            "sends only its start.",
        )
    if ImportedPuzzle.objects.count() + MAX_PUZZLES > MOST_FROM_THE_PAGE:
        raise Refused(
            "libraryFull",
            "This page adds no more puzzles to so many. Remove the imported ones first, or use the "
            "command “gamehall import_puzzles”.",
        )
    lines = lines_of(BufferedReader(BytesIO(file.read())), is_whole=is_whole)
    import_rows(parse_rows(islice(lines, MAX_LINES)), tally, MAX_PUZZLES)
    return not is_whole or next(lines, None) is not None


def remove_uploads() -> None:
    if ImportedPuzzle.objects.count() > MOST_FROM_THE_PAGE:
        raise Refused(
            "libraryFull",
            "So many puzzles are removed by the command “gamehall import_puzzles --remove”.",
        )
    remove_imported()
