"""Finds the row that heads a list's columns, also where its words are unknown."""

import re
from collections import Counter
from itertools import pairwise

from gamehall.classes.lists.files import Row
from gamehall.classes.lists.headers import HEADER_WITHIN_ROWS, Kind, is_sure_heading, kind_of
from gamehall.classes.lists.labels import is_label, is_like_a_name

_DATA = re.compile(r"\d|@|^(-+|n/?a|unr(ated)?)$", re.IGNORECASE)


def find_header(rows: list[Row]) -> Row | None:
    best, start = None, 0
    for index, row in enumerate(rows[:HEADER_WITHIN_ROWS]):
        above, below = rows[start:index], rows[index + 1 :]
        is_header = is_sure_header(row) or _is_likely_header(row, above, below)
        if is_header and (not best or _replaces(row, best, above)):
            best, start = row, index + 1
    return best or _unknown_header(rows)


def is_sure_header(row: Row) -> bool:
    columns = name_columns(row)
    has_both = {Kind.GIVEN, Kind.FAMILY} <= set(columns.values())
    return has_both or any(is_sure_heading(row.cell(index)) for index in columns)


def name_columns(header: Row) -> dict[int, Kind]:
    """By their index."""
    return {index: kind for index, cell in enumerate(header.cells) if (kind := kind_of(cell))}


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.filled) for row in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _is_likely_header(row: Row, above: list[Row], below: list[Row]) -> bool:
    """`Student` heads a column only above the names, and beside other headings."""
    if not (columns := name_columns(row)) or not below:
        return False
    as_wide = [each for each in above if len(each.filled) >= len(row.filled)]
    if len(row.filled) == 1:
        return sum(is_like_a_name(each.filled[0]) for each in as_wide) < 2
    is_value = any(below[0].cell(index) == row.cell(index) for index in columns)
    is_late = any(not any(map(is_label, each.filled)) for each in as_wide)
    below = below[:HEADER_WITHIN_ROWS]
    has_whole_names = any(" " in each.cell(index) for each in below for index in columns)
    return not is_value and not is_late and (has_whole_names or _heads(row, below))


def _replaces(row: Row, header: Row, between: list[Row]) -> bool:
    """Whether `header` was a title, such as "Pupils". With names below it, it heads a section."""
    columns, least_width = name_columns(header), min(2, len(row.filled))
    wide = [each for each in between if len(each.filled) >= least_width]
    names = sum(any(is_like_a_name(each.cell(index)) for index in columns) for each in wide)
    if names > 1 or (names and len(header.filled) > 2):
        return False
    if wide and not names and is_sure_header(row) and not is_sure_header(header):
        return True
    worth, earlier = ((len(name_columns(each)), len(each.filled)) for each in (row, header))
    return worth > earlier or (worth == earlier and len(row.filled) == 1 and not names)


def _unknown_header(rows: list[Row]) -> Row | None:
    """The first full row, if it has words above columns of numbers, dates or addresses."""
    width = max(2, usual_width(rows))
    for index, (row, _) in enumerate(pairwise(rows[:HEADER_WITHIN_ROWS])):
        if len(row.filled) >= width:
            below = [each for each in rows[index + 1 :] if len(each.filled) > 1][
                :HEADER_WITHIN_ROWS
            ]
            return row if _heads(row, below) else None
        if len(row.filled) > 1 and not any(map(is_label, row.filled)):
            break
    return None


def _heads(row: Row, below: list[Row]) -> bool:
    votes = 0
    for index, cell in enumerate(row.cells):
        values = [value for each in below if (value := each.cell(index))]
        if not cell or not values:
            continue
        if 2 * sum(bool(_DATA.search(value)) for value in values) > len(values):
            # "Quiz 1" may be a heading or a value, and has no vote.
            votes += 1 if not _DATA.search(cell) else 0 if re.match(r"[^\W\d]+ ", cell) else -1
        elif (
            is_label(cell)
            and not kind_of(cell)
            and cell not in values
            and not re.search(r"\d", cell)
        ):
            votes += 1
    return votes > 0
