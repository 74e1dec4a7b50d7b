"""Turns a list as a school exports it into rows of text."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

import openpyxl

from gamehall.classes.lists.headers import HEADER_WITHIN_ROWS, kind_of
from gamehall.decoding import decode_file
from gamehall.refusal import Refused

MAX_BYTES = 1024 * 1024
MAX_PUPILS = 500
MAX_ROWS = MAX_PUPILS + 20
"""With a title, a header and a footer."""
MAX_COLUMNS = 100
MAX_SHEETS = 10
MAX_SHEET_ROWS = 5000
"""Empty ones included, which formatting can leave behind."""
MAX_UNPACKED_BYTES = 20 * MAX_BYTES
SEPARATORS = "\t;|,"

_PASTED_MARKS = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_STRAIGHT = str.maketrans("ʼ‘’‚‛“”„‟", "'''''\"\"\"\"")
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?[\r\n]')


class Row(NamedTuple):
    number: int
    """From 1, as an editor or a spreadsheet counts."""
    cells: list[str]


def too_many_pupils() -> Refused:
    return Refused("listTooLong", "A class holds at most %(most)s pupils.", most=MAX_PUPILS)


def read_rows(content: bytes) -> list[Row]:
    """The rows with a letter or digit, from xlsx, CSV, TSV or plain lines. Raises `Refused`."""
    if len(content) > MAX_BYTES:
        raise Refused("listTooLarge", "A list may hold 1 MB.")
    if content.startswith(b"PK\x03\x04"):
        return _read_workbook(content)
    text = decode_file(content)
    if (
        text is None
        or "\0" in text
        or text.startswith(("%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE"))
    ):
        raise _unreadable()
    # A blank line takes the place of Excel's hint, so that the rows keep their numbers.
    text = _EXCEL_HINT.sub(lambda hint: hint[0][-1], text)
    tables = {separator: _split(text, separator) for separator in SEPARATORS}
    separator = max(tables, key=lambda each: _regularity(tables[each]))
    if separator == "," and _is_family_comma_given(text):
        separator = "\t"
    return tables[separator]


def _unreadable() -> Refused:
    return Refused("badList", "This file is no list that we can read. Save it as xlsx or CSV.")


def _split(text: str, separator: str) -> list[Row]:
    try:
        lines = io.StringIO(text, newline="")
        return _filled(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise _unreadable() from error


def _regularity(rows: list[Row]) -> int:
    """How many rows a separator splits alike. One that splits only a few stands in a name."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values(), default=0) if 2 * widths.total() >= len(rows) else 0


def _is_family_comma_given(text: str) -> bool:
    """Whether the lines read `Lee, Ann`. A program writes no space after its separator."""
    lines = [line for line in text.splitlines() if "," in line]
    typed = all(re.fullmatch(r"[^,]+, [^,]+", line) for line in lines)
    return typed and not re.search(r"name|имя|이름", "".join(lines[:1]), re.IGNORECASE)


def _read_workbook(content: bytes) -> list[Row]:
    """Of its first visible sheet with a heading of names, or else of its longest."""
    try:
        parts = ZipFile(io.BytesIO(content)).filelist
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise Refused("listTooLarge", "This workbook unpacks to too much. Save it as CSV.")
        # openpyxl warns of every part of a workbook that it has no use for.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            tables = [
                _filled(sheet.iter_rows(1, MAX_SHEET_ROWS, 1, MAX_COLUMNS, values_only=True))
                for sheet in book.worksheets[:MAX_SHEETS]
                if sheet.sheet_state == "visible"
            ]
    except Refused:
        raise
    except Exception as error:
        # A damaged workbook can raise nearly anything, from zipfile, the XML parser or openpyxl.
        raise _unreadable() from error
    return next(filter(_has_heading, tables), None) or max(tables, key=len, default=[])


def _has_heading(rows: list[Row]) -> bool:
    return any(kind_of(cell) for row in rows[:HEADER_WITHIN_ROWS] for cell in row.cells)


def _filled(table: Iterable[Iterable[object]]) -> list[Row]:
    rows = []
    for number, values in enumerate(table, 1):
        cells = [_tidy(value) for value in islice(values, MAX_COLUMNS)]
        if any(letter.isalnum() for cell in cells for letter in cell):
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS:
            raise too_many_pupils()
    return rows


def _tidy(value: object) -> str:
    text = "" if value is None else _PASTED_MARKS.sub("", str(value)).translate(_STRAIGHT)
    return " ".join(text.split())
