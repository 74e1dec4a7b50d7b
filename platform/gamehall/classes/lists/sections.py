"""Cuts a list into its sections, and leaves out its titles, headers, totals and footers."""

import re
from dataclasses import dataclass, field

from gamehall.classes.lists.files import Row
from gamehall.classes.lists.header_row import is_sure_header, name_columns
from gamehall.classes.lists.headers import Kind, kind_of
from gamehall.classes.lists.labels import (
    GROUP,
    STAFF,
    has_word,
    is_label,
    is_like_a_name,
    is_note,
    is_staff_title,
)

LIST_MARK = re.compile(
    r"""^(?: \d+[.)]\s*(?=[^\W\d]) | (?:\d{1,3}[.)]?|\d{5,})\s+ | [-•*]\s+
    | (?:\d학년\ ?)?(?:\d+반\ ?)?\d+번\s* )""",
    re.VERBOSE,
)
_REMARK = re.compile(r"(?:(?<=\w) |(?<=[가-힣]))\([^()]*\)$")
_SPACED_KOREAN = re.compile("[가-힣]( [가-힣])+")


@dataclass
class Section:
    is_of_staff: bool = False
    rows: list[Row] = field(default_factory=list)
    """Each has its names in the columns of the first header."""


def name_in(cell: str) -> str:
    """Without a list's number or bullet before it, or a remark such as `(Guest)` after it."""
    name = _REMARK.sub("", LIST_MARK.sub("", cell))
    return name.replace(" ", "") if _SPACED_KOREAN.fullmatch(name) else name


def name_of(row: Row, columns: list[int]) -> str:
    return " ".join(filter(None, (name_in(row.cell(index)) for index in columns)))


def split_sections(
    rows: list[Row], header: Row | None, columns: list[int]
) -> tuple[list[Section], list[str]]:
    """At least one section, and the texts that are nobody. A new page is no new section."""
    body = [row for row in rows if not header or row.number > header.number]
    titles = [row for row in rows if header and row.number < header.number]
    nobodies = _nobodies(body, header, columns)
    sections = [Section(bool(titles) and _names_staff(titles[-1]))]
    left_out, known_titles = [row.filled[0] for row in titles], [row.filled for row in titles]
    if header and not name_columns(header):
        left_out.append(header.cell(columns[0]))
    moved: dict[int, int] = {}
    for row in body:
        if header and _is_header(row, header):
            moved = _moved_columns(row, header)
            if row.filled != header.filled and sections[-1].rows:
                sections.append(Section())
            continue
        width = max(len(row.cells), max(columns) + 1)
        aligned = Row(row.number, [row.cell(moved.get(index, index)) for index in range(width)])
        name = name_of(aligned, columns)
        if name and row.number not in nobodies and not is_label(name):
            sections[-1].rows.append(aligned)
        elif name or len(row.filled) == 1:
            left_out.append(name or row.filled[0])
            if row.filled not in known_titles and _names_a_section(row):
                sections.append(Section(_names_staff(row)))
                known_titles.append(row.filled)
    return [each for each in sections if each.rows] or [Section()], left_out


def _nobodies(body: list[Row], header: Row | None, columns: list[int]) -> set[int]:
    """The numbers of the rows that their neighbours show to be notes, figures or titles."""
    notes = [row.number for row in body if is_note(row.filled[0]) or _names_staff_role(row)]
    found = set(notes if 2 * len(notes) <= len(body) else ())
    if any(is_like_a_name(name_of(row, columns)) for row in body):
        found |= {
            row.number for row in body if re.fullmatch(r"\W*\d[\d\W]*", name_of(row, columns))
        }
    if header and len(header.filled) > 1:
        for above, row, below in zip(body, body[1:], body[2:], strict=False):
            stands_apart = len(row.filled) == 1 and row.number > above.number + 1
            if stands_apart and _is_header(below, header):
                found.add(row.number)
    return found


def _is_header(row: Row, first: Row) -> bool:
    return row.filled == first.filled or is_sure_header(row)


def _moved_columns(header: Row, first: Row) -> dict[int, int]:
    """Where a later section has the first one's columns of names."""
    if header.cells == first.cells:
        return {}
    places = {kind: index for index, kind in name_columns(header).items()}
    return {index: places.get(kind, index) for index, kind in name_columns(first).items()}


def _names_a_section(row: Row) -> bool:
    """As `Class 7c`, `Teachers` and `Pupils` do, but not `Class average` or `3 pupils`."""
    title = " ".join(row.filled)
    is_of_pupils = kind_of(title) == Kind.PERSON and not re.search(r"\d", title)
    return is_of_pupils or _names_staff(row) or _has_only(title, GROUP)


def _names_staff(row: Row) -> bool:
    return is_staff_title(" ".join(row.filled))


def _names_staff_role(row: Row) -> bool:
    """As a footer does that has `Class teacher` in one cell, and who that is in the next."""
    return has_word(row.filled[0], STAFF) and is_label(row.filled[0])


def _has_only(title: str, words: re.Pattern[str]) -> bool:
    found = re.findall(r"[^\W\d_]{2,}|반", title)
    return bool(found) and all(map(words.fullmatch, found))
