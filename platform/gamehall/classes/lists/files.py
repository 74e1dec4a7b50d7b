"""Turns a list as a school exports it into rows of text."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from gamehall.classes.lists.headers import HEADER_WITHIN_ROWS, kind_of
from gamehall.classes.lists.labels import is_like_a_name
from gamehall.classes.lists.workbooks import MAX_CELL_LENGTH, MAX_COLUMNS, Cells, Workbook
from gamehall.decoding import decode_file
from gamehall.refusal import Refused

MAX_BYTES = 1024 * 1024
MAX_PUPILS = 500
MAX_ROWS = MAX_PUPILS + 50
"""With titles, headers and footers."""
MAX_SHEETS = 10
SEPARATORS = "\t;|,"
"""The comma comes last, since it also stands in names, dates and numbers."""

_WORD_OR_EMOJI = re.compile(r"[^\W_]|[\U0001f300-\U0001faff]")
_PASTED_MARKS = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_STRAIGHT_QUOTES = str.maketrans(dict.fromkeys("ʼ‘’‚‛", "'") | dict.fromkeys("“”„‟", '"'))
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?(?=[\r\n])')
_OTHER_FORMAT = re.compile(r"\s*(%PDF|\{\\rtf|<\?xml|<html|<!doctype|<table|[\[{]\s*[\"{])", re.I)


class Row(NamedTuple):
    number: int
    """From 1, as an editor or a spreadsheet counts."""
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def too_many_pupils() -> Refused:
    return Refused("listTooLong", "A class holds at most %(most)s pupils.", most=MAX_PUPILS)


def read_rows(content: bytes | str) -> list[Row]:
    """The rows with a letter or digit, from xlsx, CSV, TSV or plain lines. Raises `Refused`."""
    if len(content) > MAX_BYTES:
        raise Refused("listTooLarge", "A list may hold 1 MB.")
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        return _read_workbook(content)
    text = decode_file(content) if isinstance(content, bytes) else content
    if text is None or "\0" in text or _OTHER_FORMAT.match(text):
        raise _unreadable()
    # Excel's hint leaves a blank line, so that the rows keep their numbers.
    text = _EXCEL_HINT.sub("", text.strip("\ufeff\x1a"))
    lines = io.StringIO(text, newline="")
    try:
        table = csv.reader(lines, delimiter=_separator(text), skipinitialspace=True)
        return filled_rows(_with_closed_quotes(enumerate(table, 1), text))
    except csv.Error as error:
        raise _unreadable() from error


def filled_rows(table: Iterable[Cells]) -> list[Row]:
    """Raises `Refused` if they are too many."""
    rows = []
    for number, values in table:
        if any(_WORD_OR_EMOJI.search(value, 0, MAX_CELL_LENGTH) for value in values[:MAX_COLUMNS]):
            rows.append(Row(number, [_tidy(value) for value in values[:MAX_COLUMNS]]))
        if len(rows) > MAX_ROWS:
            raise too_many_pupils()
    return [row for row in rows if row.filled]


def _tidy(value: str) -> str:
    text = _PASTED_MARKS.sub("", value[:MAX_CELL_LENGTH]).translate(_STRAIGHT_QUOTES)
    return " ".join(text.split())


def _unreadable() -> Refused:
    return Refused("badList", "This file is no list that we can read. Save it as xlsx or CSV.")


def _with_closed_quotes(table: Iterable[Cells], text: str) -> Iterable[Cells]:
    """The csv module would take all that follows an open quote for one cell."""
    has_odd_quote = text.count('"') % 2
    for number, values in table:
        if has_odd_quote and re.search(r"[\r\n]\s*\S", "".join(values)):
            raise Refused("badList", "A quotation mark in row %(row)s is not closed.", row=number)
        if values:
            yield number, values


def _separator(text: str) -> str:
    """The first that splits the header, or else half of the lines. A rarer one is in a name."""
    unquoted = re.sub(r'"[^"]*"', lambda quoted: re.sub(r"[\W_]", " ", quoted[0]), text)
    lines = list(islice((line for line in unquoted.splitlines() if line.strip()), MAX_ROWS))
    split = {each: [line for line in lines if each in line] for each in SEPARATORS}
    for separator, its_lines in split.items():
        headers = its_lines[:-1][:HEADER_WITHIN_ROWS]
        if any(kind_of(cell) for line in headers for cell in line.split(separator)[:MAX_COLUMNS]):
            return separator
    # A program writes no space after its separator, so `Lee, Ann` is one name.
    if all(re.fullmatch(r"[^,]+, [^,@\d]+", line) for line in split[","] if is_like_a_name(line)):
        split[","] = [line for line in split[","] if not is_like_a_name(line)]
    return next((each for each in SEPARATORS if 2 * len(split[each]) >= len(lines)), "\t")


def _read_workbook(content: bytes) -> list[Row]:
    """Of its first sheet with a list, or else with names, or else of its longest."""
    sheets: list[list[Row]] = []
    try:
        for sheet in islice(Workbook(content).sheets(), MAX_SHEETS):
            sheets.append(rows := filled_rows(sheet))
            headers = rows[:-1][:HEADER_WITHIN_ROWS]
            if any(kind_of(cell) for row in headers for cell in row.cells) or _is_a_list(rows):
                return rows
    except Refused:
        if not any(map(_has_names, sheets)):
            raise
    except Exception as error:
        # A damaged workbook can raise nearly anything, from zipfile, zlib or the XML parser.
        raise _unreadable() from error
    return next(filter(_has_names, sheets), None) or max(sheets, key=len, default=[])


def _is_a_list(rows: list[Row]) -> bool:
    """A cover sheet may have a name or two."""
    return len(rows) > 2 and all(any(map(is_like_a_name, row.filled)) for row in rows[1:])


def _has_names(rows: list[Row]) -> bool:
    return 2 * sum(any(map(is_like_a_name, row.filled)) for row in rows) > len(rows)
