"""Finds the columns that hold a list's names, and reads its pupils from them."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import msgspec

from gamehall.classes.lists import family_names, name_parts
from gamehall.classes.lists.files import MAX_PUPILS, Row, too_many_pupils
from gamehall.classes.lists.header_row import find_header, name_columns, usual_width
from gamehall.classes.lists.headers import Kind, kind_of
from gamehall.classes.lists.labels import HONORIFIC, has_label_word, is_like_a_name
from gamehall.classes.lists.ratings import HIGHEST, LOWEST, read_ratings
from gamehall.classes.lists.sections import name_in
from gamehall.classes.lists.sifting import Doubt, sift
from gamehall.refusal import Refused

SAMPLE_ROWS = 60
"""Enough to tell what a column without a heading holds."""


class OpenOrder(Refused):
    """The list does not show which part of its names comes first."""

    def __init__(self, name: str) -> None:
        super().__init__(
            "openOrder", "Does “%(name)s” start with the given or the family name?", name=name
        )


class NameColumn(msgspec.Struct):
    number: int
    """From 1."""
    heading: str
    values: list[str]

    @property
    def has_whole_names(self) -> bool:
        return _mostly(name_parts.is_whole, self.values)

    def is_family_first(self, *, cyrillic: bool) -> bool:
        """For one script: by the heading, else by the names, else by custom. Raises `OpenOrder`."""
        kind = kind_of(self.heading)
        if kind in (Kind.FAMILY_FIRST, Kind.GIVEN_FIRST):
            return kind == Kind.FAMILY_FIRST
        names = [name for name in self.values if name and name_parts.is_cyrillic(name) == cyrillic]
        if (hint := name_parts.hints_at_family_first(names)) is not None:
            return hint
        # Russian lists are written either way, and an unknown heading may give either order.
        is_russian = cyrillic and _mostly(name_parts.is_cyrillic, self.values)
        is_unsaid = is_russian or kind == Kind.FAMILY or (self.heading and not kind)
        open_names = list(filter(name_parts.is_order_open, names))
        lacks_comma = _mostly(lambda name: "," in name, names)
        if open_names and (is_unsaid or lacks_comma or family_names.lead(open_names)):
            raise OpenOrder(open_names[0])
        return False


class Choice(NamedTuple):
    """By column number. Without a `family` column, `given` holds the whole name."""

    given: int
    family: int | None = None


class Listed(NamedTuple):
    """A pupil as the list has them."""

    row: int
    given: str
    family: str
    doubt: Doubt | None = None
    """Why a person must say whether this row gets an account."""
    rating: int | None = None

    @property
    def full(self) -> str:
        return f"{self.given} {self.family}".strip()


class NameTable(msgspec.Struct):
    """The columns that may hold names, and the ratings. Birth dates and the like stay behind."""

    rows: list[int]
    columns: list[NameColumn]
    doubts: dict[int, Doubt] = {}
    left_out: list[str] = []
    """Titles, totals and footers."""
    ratings: dict[int, Annotated[int, msgspec.Meta(ge=LOWEST, le=HIGHEST)]] = {}
    unfit_ratings: dict[int, str] = {}
    """Both by row."""

    def obvious_choice(self) -> Choice | None:
        """None where the list leaves it open."""
        kinds = [kind_of(column.heading) for column in self.columns]
        match [*zip(kinds, self.columns, strict=True)]:
            case [(kind, column)]:
                may_be_family = kind == Kind.FAMILY or (kind is None and column.heading)
                return (
                    None if may_be_family and not column.has_whole_names else Choice(column.number)
                )
            case [(one, first), (other, second)] if one and other:
                # "Name" is the family name beside "Vorname", and the given one beside "Surname".
                if one == Kind.FAMILY or other == Kind.GIVEN:
                    one, first, other, second = other, second, one, first
                is_pair = one != other and (one == Kind.GIVEN or other == Kind.FAMILY)
                are_parts = (one, other) == (Kind.GIVEN, Kind.FAMILY)
                if are_parts or (is_pair and not _overlap(first, second)):
                    return Choice(first.number, second.number)
        return None

    def pupils(self, choice: Choice, *, family_first: bool | None = None) -> list[Listed]:
        """Without `family_first` the list must show its order. Raises `Refused`."""
        columns = {column.number: column for column in self.columns}
        is_known = choice.given in columns and choice.family in (None, *columns)
        if not is_known or choice.given == choice.family:
            raise Refused("badColumns", "Choose a column of names, or two different ones.")
        if choice.family:
            names = list(
                zip(columns[choice.given].values, columns[choice.family].values, strict=False)
            )
            names = [(name_parts.without_patronymic(given), family) for given, family in names]
        else:
            names = _split_names(columns[choice.given], family_first)
        listed = [
            Listed(row, given, family, self.doubts.get(row))
            if given
            else Listed(row, *name_parts.split_name(family, False), Doubt.NO_GIVEN_NAME)
            for row, (given, family) in zip(self.rows, names, strict=False)
            if given or family
        ]
        if sum(not pupil.doubt for pupil in listed) > MAX_PUPILS:
            raise too_many_pupils()
        return [pupil._replace(rating=self.ratings.get(pupil.row)) for pupil in listed]


def _split_names(column: NameColumn, family_first: bool | None) -> list[tuple[str, str]]:
    orders = {
        cyrillic: column.is_family_first(cyrillic=cyrillic)
        if family_first is None
        else family_first
        for cyrillic in (False, True)
    }
    names, mixed = [], name_parts.mixed_orders(column.values)
    words = [name for name in column.values if name and not name_parts.is_whole(name)]
    are_family_names = (
        family_first is None
        and kind_of(column.heading) != Kind.GIVEN
        and family_names.are_many(words)
    )
    for value in column.values:
        name = HONORIFIC.sub("", value, count=1)
        usual = mixed.get(name, orders[name_parts.is_cyrillic(name)])
        shown = name_parts.shows_family_first(name) if family_first is None else None
        if name_parts.is_whole(name):
            names.append(name_parts.split_name(name, usual if shown is None else shown))
        else:
            # "Ms Roth" stays as it is.
            names.append(("", value) if usual or are_family_names else (value, ""))
    return names


def _overlap(first: NameColumn, second: NameColumn) -> bool:
    """Whether one holds the other, as the short name `BrandtLea` holds the family name."""
    pairs = [pair for pair in zip(first.values, second.values, strict=False) if all(pair)]
    return 2 * sum(one[:6] in other or other[:6] in one for one, other in pairs) > len(pairs)


def find_names(rows: list[Row]) -> NameTable:
    """Raises `Refused` if there are none."""
    header = find_header(rows)
    body = [row for row in rows if not header or row.number > header.number]
    headed = _headed_columns(header, body) if header else []
    unheaded = [index for index in _likely_columns(header, body) if index not in headed]
    sifted = sift(rows, header, headed or unheaded[:2] or [0])

    def table_of(indexes: list[int]) -> NameTable:
        columns = [
            NameColumn(index + 1, header.cell(index) if header else "", _values(sifted.rows, index))
            for index in sorted(indexes)
        ]
        columns = [column for column in columns if any(column.values)]
        numbers = [row.number for row in sifted.rows]
        return NameTable(numbers, columns, sifted.doubts, sifted.left_out)

    table = table_of(headed)
    if not _is_complete(table):
        table = table_of(headed + unheaded)
    if not table.columns:
        raise Refused(
            "emptyList",
            "There are no names in this list. Put each name on a line, or in a cell, of its own.",
        )
    if header:
        table.ratings, table.unfit_ratings = read_ratings(header, sifted.rows)
    return table


def _is_complete(table: NameTable) -> bool:
    """Single words under `Name` may be family names, whose given names have an unknown heading."""
    if len(table.columns) != 1:
        return bool(table.columns)
    [column] = table.columns
    kind = kind_of(column.heading)
    return kind == Kind.GIVEN or (kind != Kind.FAMILY and column.has_whole_names)


def _headed_columns(header: Row, body: list[Row]) -> list[int]:
    """Beside given and family names, a further `Name` is a short name or repeats them."""
    kinds = {
        index: kind for index, kind in name_columns(header).items() if any(_values(body, index))
    }
    # "Student" may head their numbers.
    kinds = {
        index: kind
        for index, kind in kinds.items()
        if any(map(is_like_a_name, _values(body, index)))
    } or kinds
    parts = {index: kind for index, kind in kinds.items() if kind in (Kind.GIVEN, Kind.FAMILY)}
    return list(parts if len(set(parts.values())) == 2 else kinds)


def _likely_columns(header: Row | None, body: list[Row]) -> list[int]:
    """Those whose values look like names, and whose heading does not say that they are none."""
    if usual_width(body) > 1:
        body = [row for row in body if len(row.filled) > 1]
    body = body[:SAMPLE_ROWS]
    indexes = range(max((len(row.cells) for row in body), default=0))
    filled = [index for index in indexes if any(_values(body, index))]
    if len(filled) == 1:
        return filled if any(map(is_like_a_name, _values(body, filled[0]))) else []
    return [
        index
        for index in filled
        if not (header and has_label_word(header.cell(index)))
        and not _mostly(lambda value: not is_like_a_name(value), _values(body, index))
    ]


def _values(rows: list[Row], index: int) -> list[str]:
    return [name_in(row.cell(index)) for row in rows]


def _mostly(is_true: Callable[[str], bool], values: list[str]) -> bool:
    filled = list(filter(None, values))
    return 2 * sum(map(is_true, filled)) > len(filled)
