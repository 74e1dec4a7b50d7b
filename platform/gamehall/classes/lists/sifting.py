"""Sorts the people of a list into its pupils, and rows that a person must be asked about."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from gamehall.classes.lists.files import Row
from gamehall.classes.lists.header_row import usual_width
from gamehall.classes.lists.labels import GROUP, HONORIFIC, STAFF, has_label_word, has_word, is_odd
from gamehall.classes.lists.name_parts import is_east_asian
from gamehall.classes.lists.sections import LIST_MARK, name_of, split_sections

_LOG = re.compile(r"join|timestamp|beitritt|zeitstempel|присоедин|время входа|참가 시간", re.I)
_TIME_OF_DAY = re.compile(r"\d:\d\d")
_ID = re.compile(r"(student|pupil|schüler)[\W_]?(id|number)|학번", re.IGNORECASE)


class Doubt(StrEnum):
    HEADING = "heading"
    TEACHER = "teacher"
    NO_PUPIL = "noPupil"
    OTHER_SECTION = "otherSection"
    NO_GIVEN_NAME = "noGivenName"


@dataclass
class Sifted:
    rows: list[Row]
    """Each has its cells in the columns of the first header."""
    doubts: dict[int, Doubt]
    """By row number."""
    left_out: list[str]


def sift(rows: list[Row], header: Row | None, columns: list[int]) -> Sifted:
    """`columns` are the indexes of those that hold names."""
    sections, left_out = split_sections(rows, header, columns)
    main = next((each for each in sections if not each.is_of_staff), sections[0])
    headings = header or Row(0, [])
    kept = _each_once(main.rows, columns, headings)
    doubts = _doubts(kept, columns, {row.number for row in rows})
    names = [name_of(row, columns) for row in kept]
    if not header and _starts_with_heading(names):
        doubts.setdefault(kept[0].number, Doubt.HEADING)
    others = [row for each in sections if each is not main for row in each.rows]
    for row in _each_once(others, columns, headings):
        if name_of(row, columns) not in names:
            kept.append(row)
            doubts[row.number] = Doubt.OTHER_SECTION
    return Sifted(kept, doubts, left_out)


def _each_once(rows: list[Row], columns: list[int], header: Row) -> list[Row]:
    """Two pupils may have one name, but not one address or ID. A log names each at each visit."""
    is_log = _LOG.search(" ".join(header.cells))
    people: dict[object, Row] = {}
    for row in rows:
        own = [(header.cell(index), cell) for index, cell in enumerate(row.cells) if cell]
        own = [(heading, cell) for heading, cell in own if not has_word(heading, STAFF)]
        who: object = tuple(cell for heading, cell in own if "@" in cell or _ID.fullmatch(heading))
        if not who and is_log and _TIME_OF_DAY.search(" ".join(row.cells)):
            who = "visitor", *(cell for heading, cell in own if has_word(heading, GROUP))
        people.setdefault((name_of(row, columns), who or row.number), row)
    return list(people.values())


def _doubts(rows: list[Row], columns: list[int], taken: set[int]) -> dict[int, Doubt]:
    """About the rows that are unlike most others. `taken` are the numbers of all filled rows."""
    width = usual_width(rows)
    names = {row.number: name_of(row, columns) for row in rows}

    def few(has_sign: Callable[[Row], object]) -> list[int]:
        marked = [row.number for row in rows if has_sign(row)]
        return marked if 2 * len(marked) <= len(rows) else []

    teachers = [
        *few(lambda row: HONORIFIC.match(names[row.number])),
        *few(lambda row: any(STAFF.fullmatch(_role(cell)) for cell in row.filled)),
    ]
    ends = {row.number for row in rows[:1] + rows[-2:]}
    strangers = [
        *few(lambda row: is_odd(names[row.number])),
        *few(lambda row: any(has_label_word(row.cell(index)) for index in columns)),
        *few(lambda row: not LIST_MARK.match(row.cell(columns[0]))),
        *ends.intersection(few(lambda row: 0 not in columns and not row.cells[0][:1].isdigit())),
        *ends.intersection(few(lambda row: width > 2 and len(row.filled) == 1)),
        *_set_apart(rows, taken, width),
    ]
    return dict.fromkeys(teachers, Doubt.TEACHER) | dict.fromkeys(strangers, Doubt.NO_PUPIL)


def _role(cell: str) -> str:
    return cell.removesuffix("/in").removeprefix("Non-editing ")


def _set_apart(rows: list[Row], taken: set[int], width: int) -> list[int]:
    """One or two rows at either end, beyond a blank line in a list that has no other."""
    gaps = [index for index, row in enumerate(rows) if index and row.number - 1 not in taken]
    head = rows[: gaps.pop(0)] if gaps and gaps[0] <= 2 and 2 * gaps[0] < len(rows) else []
    tail = rows[gaps.pop() :] if gaps and len(rows) - gaps[-1] <= 2 else []
    if gaps or len(rows) <= 2 * len(head + tail):
        return []
    return [row.number for row in head + tail if width == 1 or len(row.filled) < width]


def _starts_with_heading(names: list[str]) -> bool:
    """Whether the first is one word above whole names, or in capitals above names that are not."""
    if len(names) < 3 or is_east_asian(names[0]):
        return False
    first, *rest = names
    is_one_word = " " not in first and all(" " in name for name in rest)
    return is_one_word or (first.isupper() and not any(map(str.isupper, rest)))
