"""Reads ratings, as clubs and federations write them."""

import re
import unicodedata

from gamehall.classes.lists.files import Row

RATING = re.compile(r"(\d[,.' ]\d{3}|\d{1,4})(?:[.,]0+|-\d+|[?*PpKk])?", re.ASCII)
LOWEST, HIGHEST = 100, 3000
"""Of a pupil's first rating."""

_HEADING = re.compile(r"rating|\b(elo|[dt]wz|rtg\w?)\b|(?<!be)wertung|рейтинг|эло|레이팅", re.I)
_OTHER_HEADING = re.compile(r"year|jahr|год|born|출생|생년|\b(jg|geb|yob|г\.? ?р|id)\b", re.I)
_MOST_QUOTED = 20


def possible_columns(header: Row) -> dict[int, str]:
    """The headings by index, without those of years and IDs, whose numbers look like ratings."""
    return {i: cell for i, cell in enumerate(header.cells) if not _OTHER_HEADING.search(cell)}


def headed_columns(header: Row) -> list[int]:
    return [index for index, cell in possible_columns(header).items() if _HEADING.search(cell)]


def parse_rating(cell: str) -> int | None:
    """0 for a cell that says there is none, and None for one with a number that is no rating."""
    if found := RATING.fullmatch(cell):
        return int(re.sub(r"\D", "", found[1]))
    return None if re.search(r"\d", cell) else 0


def read_ratings(header: Row, rows: list[Row]) -> tuple[dict[int, int], dict[int, str]]:
    """By row number: the first rating in a headed column, or else a cell that is unfit."""
    ratings: dict[int, int] = {}
    unfit: dict[int, str] = {}
    for index in headed_columns(header):
        for row in rows:
            rating = parse_rating(unicodedata.normalize("NFKC", row.cell(index)))
            if rating and LOWEST <= rating <= HIGHEST:
                ratings.setdefault(row.number, rating)
            elif rating != 0:
                unfit.setdefault(row.number, row.cell(index)[:_MOST_QUOTED])
    return ratings, {number: cell for number, cell in unfit.items() if number not in ratings}
