"""Finds the header of a list, and the columns that hold its names."""

import re
from collections import Counter
from typing import NamedTuple

import msgspec

from gamehall.classes.lists.files import MAX_PUPILS, Row, too_many_pupils
from gamehall.classes.lists.headers import HEADER_WITHIN_ROWS, Kind, kind_of
from gamehall.refusal import Refused

_LIST_MARK = re.compile(r"^(?:\d+[.)]|[-•*])\s+")
_NOTE = re.compile(r"^#|:( |$)|^(total|sum|summe|gesamt|anzahl|итого|всего|합계)\b", re.IGNORECASE)
_LIKE_A_NAME = re.compile(r"(?!\S*@)[^\W\d_](?:.*[^\W\d_]|(?<=[\u4e00-\ud7a3]))")


class NameColumn(msgspec.Struct):
    number: int
    """From 1."""
    heading: str
    values: list[str]


class Choice(NamedTuple):
    """By column number. Without a `family` column, `given` holds the whole name."""

    given: int
    family: int | None = None


class Listed(NamedTuple):
    """A pupil as the list has them."""

    row: int
    given: str
    family: str

    @property
    def full(self) -> str:
        return f"{self.given} {self.family}".strip()


class NameTable(msgspec.Struct):
    """The columns that may hold names. The others, such as birth dates, are left behind."""

    rows: list[int]
    columns: list[NameColumn]

    def obvious_choice(self) -> Choice | None:
        """None where the list leaves it open."""
        if len(self.columns) == 1:
            return Choice(self.columns[0].number)
        named = {kind_of(column.heading): column.number for column in self.columns}
        if None in named or len(named) < len(self.columns):
            return None
        # "Name" is the family name beside "Vorname", and "Имя" the given one beside "Фамилия".
        given, family, full = (named.get(kind) for kind in (Kind.GIVEN, Kind.FAMILY, Kind.FULL))
        return Choice(given or full or 0, family or full)

    def pupils(self, choice: Choice, *, family_first: bool = False) -> list[Listed]:
        """Raises `Refused`."""
        values = {column.number: column.values for column in self.columns}
        is_known = choice.given in values and choice.family in (None, *values)
        if not is_known or choice.given == choice.family:
            raise Refused("badColumns", "Choose a column of names, or two different ones.")
        families = values[choice.family] if choice.family else [""] * len(self.rows)
        listed = []
        for row, given, family in zip(self.rows, values[choice.given], families, strict=False):
            if choice.family is None or not given:
                given, family = _split_name(given or family, family_first)
            if given:
                listed.append(Listed(row, given, family))
        if len(listed) > MAX_PUPILS:
            raise too_many_pupils()
        return listed


def find_names(rows: list[Row]) -> NameTable:
    """Raises `Refused` if there are none."""
    header = _find_header(rows)
    rows = [row for row in rows if not _is_note(row)]
    if header:
        rows = [row for row in rows if row.number > header.number and row.cells != header.cells]
        columns = [
            NameColumn(index + 1, heading, _values(rows, index))
            for index, heading in enumerate(header.cells)
            if kind_of(heading)
        ]
    else:
        rows = _without_title(rows)
        width = max((len(row.cells) for row in rows), default=0)
        columns = [NameColumn(index + 1, "", _values(rows, index)) for index in range(width)]
        columns = [column for column in columns if _may_hold_names(column.values)]
    if not (columns := [column for column in columns if any(column.values)]):
        raise Refused("emptyList", "There are no names in this list.")
    return NameTable([row.number for row in rows], columns)


def _find_header(rows: list[Row]) -> Row | None:
    def worth(row: Row) -> tuple[int, int]:
        return sum(1 for cell in row.cells if kind_of(cell)), _width(row)

    best = None
    for row in rows[:HEADER_WITHIN_ROWS]:
        # A title such as "Pupils" stands right above the header.
        follows_title = best and row.number - best.number <= 2 and _width(best) == _width(row) == 1
        if worth(row)[0] and (not best or worth(row) > worth(best) or follows_title):
            best = row
    # A pupil whose family name is Child or Kind makes no header of their row.
    is_late = best and any(_width(row) >= _width(best) > 1 for row in rows[: rows.index(best)])
    return None if best and is_late and worth(best)[0] == 1 and not _says_name(best) else best


def _says_name(row: Row) -> bool:
    return any(re.search("name|имя|фио|이름|성명", cell, re.IGNORECASE) for cell in row.cells)


def _without_title(rows: list[Row]) -> list[Row]:
    usual = Counter(map(_width, rows)).most_common(1)[0][0] if rows else 0
    while len(rows) > 1 and _width(rows[0]) == 1:
        gap_below = rows[1].number > rows[0].number + 1
        gaps_elsewhere = rows[-1].number - rows[1].number >= len(rows)
        has_digit = re.search(r"\d", "".join(rows[0].cells))
        # Among plain names, only a line such as "Class 7b" that stands apart is a title.
        if usual == 1 and not (has_digit and gap_below and not gaps_elsewhere):
            break
        rows = rows[1:]
    return rows


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _is_note(row: Row) -> bool:
    return bool(_NOTE.search(next(filter(None, row.cells))))


def _values(rows: list[Row], index: int) -> list[str]:
    return [_LIST_MARK.sub("", "".join(row.cells[index : index + 1])) for row in rows]


def _may_hold_names(values: list[str]) -> bool:
    return 2 * sum(1 for value in values if _LIKE_A_NAME.match(value)) > sum(map(bool, values))


def _split_name(name: str, family_first: bool) -> tuple[str, str]:
    """The given name, and the family name."""
    if "," in name:
        family, _, given = (part.strip() for part in name.partition(","))
    elif family_first:
        family, _, given = name.partition(" ")
    else:
        given, _, family = name.partition(" ")
    return (given, family) if given else (family, "")
