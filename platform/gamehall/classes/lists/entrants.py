"""Reads the entrants that an organiser types, or pastes from a table, with their ratings."""

import re
from typing import NamedTuple

from gamehall.classes.lists.columns import NameTable, find_names
from gamehall.classes.lists.files import Row, filled_rows, read_rows
from gamehall.classes.lists.header_row import find_header, name_columns
from gamehall.classes.lists.labels import has_label_word, is_label, is_like_a_name
from gamehall.classes.lists.name_parts import is_whole
from gamehall.classes.lists.ratings import RATING, headed_columns, parse_rating, possible_columns
from gamehall.classes.lists.sections import name_in
from gamehall.classes.lists.sifting import Doubt
from gamehall.refusal import Refused

_YEARS = range(2000, 2040)
"""Of birth, or in a title. They could also be ratings."""
_UNRATED = re.compile(r"[-–—?]*|n/?a|unr(ated)?", re.IGNORECASE)
_BETWEEN_TYPED_CELLS = re.compile(
    r""", (?=\ *\d) | (?<=\d{3}) [,)\ ]                # around a number
    | , (?=[^\s,\d][^,]*,)                             # in CSV, but not in "Carlsen, Magnus"
    | (?<=\D) (?:\ [-–])? \ \(? (?=[1-9]\d{2,3}\b)     # "Gus 1300", but not "Pupil 12"
    """,
    re.VERBOSE,
)


class Typed(NamedTuple):
    name: str
    """As it is written, and not yet checked."""
    rating: int | None


def read_entrants(text: str) -> tuple[list[Typed], list[str]]:
    """Also gives the titles and totals that it left out. Raises `Refused` for an unclear line."""
    lines = filled_rows(enumerate(map(_cells, text.splitlines()), 1))
    rows = read_rows(text) if text.count('"') % 2 == 0 else []
    header = find_header(rows)
    # "Carlsen, Magnus" above "Ben, 1200" is no header of unknown words.
    is_known = header and (name_columns(header) or any(map(is_label, header.filled)))
    if header and len(header.filled) > 1 and (is_known or len(lines[0].filled) > 1):
        table = find_names(rows)
        rows = [row for row in rows if row.number in table.rows]
        ratings = _rating_column(header, rows)
        names = dict(zip(table.rows, _names(table), strict=True))
        typed = {number: Typed(name, ratings[number]) for number, name in names.items()}
        for row in (row for row in rows if len(row.filled) == 1):
            typed[row.number] = _parse_line(_cells(names[row.number]))
    else:
        typed = {number: _parse_line(line.filled) for number, line in enumerate(lines, 1)}
        _refuse_mixed_columns(lines, list(typed.values()))
        if not any(is_like_a_name(name_in(each.name)) for each in typed.values()):
            titles = [each.name for each in typed.values() if is_label(each.name)]
            return [each for each in typed.values() if each.name not in titles], titles
        table = find_names([Row(number, [each.name]) for number, each in typed.items()])
        names = dict(zip(table.rows, _names(table), strict=True))
        typed = {number: Typed(name, typed[number].rating) for number, name in names.items()}
    for number, doubt in table.doubts.items():
        rating = typed[number].rating
        # A teacher may play, and people type a friend's given name above others' whole names.
        if doubt not in (Doubt.HEADING, Doubt.TEACHER) and (not rating or rating in _YEARS):
            raise Refused(
                "badNames",
                "“%(line)s” may be no player. Delete that line, or add it by itself.",
                line=typed[number].name,
            )
    return list(typed.values()), table.left_out


def _names(table: NameTable) -> list[str]:
    columns = {column.number: column.values for column in table.columns}
    choice = table.obvious_choice()
    if choice and choice.family:
        pairs = zip(columns[choice.given], columns[choice.family], strict=True)
        return [" ".join(filter(None, pair)) for pair in pairs]
    first, *others = table.columns
    if first.heading and first.heading in (other.heading for other in others):
        raise _several_on_a_line()
    if not others or first.has_whole_names:
        return first.values
    raise _unclear_columns()


def _rating_column(header: Row, rows: list[Row]) -> dict[int, int | None]:
    """By row number. Under an unknown heading, numbers of three or four digits are ratings."""
    headed = headed_columns(header)
    unknown = [
        index
        for index, cell in possible_columns(header).items()
        if not has_label_word(cell)
        if any(re.fullmatch(r"[1-9]\d{2,3}", row.cell(index)) for row in rows)
    ]
    if not headed and len(unknown) > 1:
        raise _unclear_columns()
    return {
        row.number: next(filter(None, (_rating(row.cell(i)) for i in headed or unknown)), None)
        for row in rows
    }


def _cells(line: str) -> list[str]:
    """Typed lines need not agree on a separator."""
    cells = re.split(r"[\t;|]", line.strip(" \t;|"))
    return cells if len(cells) > 1 else _BETWEEN_TYPED_CELLS.split(cells[0])


def _parse_line(line: list[str]) -> Typed:
    """Perhaps a number in the list, then the name, then perhaps a rating and a club."""
    cells = [re.sub(r'^"(.*)"$', r"\1", cell.strip(" ,")) for cell in line]
    cells = [cell for cell in cells if not _UNRATED.fullmatch(cell)]
    if len(cells) > 1 and re.fullmatch(r"\d{1,3}[.)]?", cells[0]):
        del cells[0]
    name, *rest = cells or line
    if name.count(",") > 1 or sum(" " in cell and is_like_a_name(cell) for cell in cells) > 2:
        raise _several_on_a_line()
    if rest and re.search(r"^\d{4}$| \d{5}", name):
        raise _unclear_columns()
    # A given and a family name may have a column each. After a whole name, the next is a club.
    if rest and not is_whole(name) and not re.search(r"[\d@]", rest[0]):
        name = f"{name} {rest.pop(0)}"
    numbers = [cell for cell in rest if RATING.fullmatch(cell)]
    if len(numbers) > 1:
        numbers = [cell for cell in numbers if len(cell) > 2]
    if len(numbers) > 1:
        raise _unclear_columns()
    return Typed(name, _rating(numbers[0] if numbers else "".join(filter(str.isdecimal, rest[:1]))))


def _refuse_mixed_columns(lines: list[Row], typed: list[Typed]) -> None:
    """Only a header tells ratings from ages and years, and family names from clubs."""
    numbers = [each.rating for each in typed if each.rating]
    if len(numbers) > 2 and (max(numbers) < 100 or all(each in _YEARS for each in numbers)):
        raise _unclear_columns()
    has_second_word = {
        line.cells[1].strip() in each.name
        for line, each in zip(lines, typed, strict=True)
        if is_like_a_name(line.cell(0)) and is_like_a_name(line.cell(1)) and " " not in line.cell(1)
    }
    if len(has_second_word) == 2:
        raise _unclear_columns()


def _rating(cell: str) -> int | None:
    if (rating := parse_rating(cell)) is None:
        raise Refused("badNames", "“%(text)s” is no rating, such as 1500.", text=cell)
    return rating or None


def _several_on_a_line() -> Refused:
    return Refused("badNames", "Put each player on a line of their own.")


def _unclear_columns() -> Refused:
    return Refused(
        "badNames", "These columns are unclear. Add a first line with “Name” and “Rating”."
    )
