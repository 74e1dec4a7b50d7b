"""FIDE's Tournament Report File (TRF-16), which pairing programs and rating offices read."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from anyascii import anyascii

from chess_app.tournaments.rules.crosstable import Cell, Crosstable, score

NAME_WIDTH = 33
MOST_ROUNDS = 99
"""The column for a player's points ends at 99.5."""


@dataclass(frozen=True, slots=True)
class Competitor:
    name: str
    rating: int | None
    place: int


def write_trf(
    table: Crosstable, competitors: Mapping[int, Competitor], records: Mapping[str, object]
) -> str:
    """`records` are the lines on the tournament itself, by their code: `012` is its name."""
    lines = [f"{code} {_ascii_line(value)}" for code, value in records.items()]
    lines += [_player_line(each, competitors[each], table[each]) for each in sorted(table)]
    return "".join(f"{line}\r\n" for line in lines)


def write_pairing_request(table: Crosstable, rounds: int, absent: Collection[int]) -> str:
    """All that a pairing program needs to pair the next round, and no name."""
    records: dict[str, object] = {"012": "Tournament", "XXR": rounds, "XXC": "white1"}
    if absent:
        records["XXZ"] = " ".join(map(str, sorted(absent)))
    return write_trf(table, {each: Competitor("Player", None, each) for each in table}, records)


def _player_line(number: int, competitor: Competitor, cells: Collection[Cell]) -> str:
    """The gaps are the columns for sex, title, federation, FIDE number and date of birth."""
    name = _ascii_line(competitor.name)[:NAME_WIDTH]
    return (
        f"001 {number:4}{'':6}{name:{NAME_WIDTH}} {competitor.rating or '':>4}{'':28}"
        f"{score(cells):4.1f} {competitor.place:4}{_round_columns(cells)}"
    )


def _round_columns(cells: Iterable[Cell]) -> str:
    return "".join(f"  {cell.opponent or '0000':>4} {cell.color} {cell.outcome}" for cell in cells)


def _ascii_line(value: object) -> str:
    """TRF names no encoding and counts columns, so only ASCII reads alike in every program."""
    return " ".join(anyascii(str(value)).split())
