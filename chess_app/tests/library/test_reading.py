"""lichess's file as it comes, and as people save it."""

import gzip
import struct
from io import BufferedReader, BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chess_app.library.files import lines_of
from chess_app.library.rules.rows import MAX_LINE_LENGTH, BadRow, Fault, parse_rows
from chess_app.puzzle_sets.models import SetPuzzle
from chess_app.puzzles.efforts import StepForm
from chess_app.tests.library.files import BEFORE_BACK_RANK, HEADER, file_of, fork, many_rows, row
from chess_app.tests.library.packing import zstd
from gamehall.refusal import Refused

CLEAN = file_of(row("00008"), fork("0aB1c"))

TEN_MOVES = "g8h8 g1h1 h8g8 h1g1 " * 5


def rows_in(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return parse_rows(lines_of(BufferedReader(BytesIO(content)), **options))


def read(content, **options):
    return [(each.key, *each.checked()) for each in rows_in(content, **options)]


def each_line(change):
    return "\n".join(change(line) for line in CLEAN.splitlines())


def as_pzstd(*parts):
    frames = [zstd.compress(part.encode()) for part in parts]
    return b"".join(struct.pack("<III", 0x184D2A50, 4, len(each)) + each for each in frames)


SAVED = {
    "packed": zstd.compress(CLEAN.encode()),
    "packed in frames, as by lichess": as_pzstd(CLEAN[:150], CLEAN[150:]),
    "by Excel": CLEAN.replace(",", ";")
    .replace("00008", "8")
    .replace("\n", "\r\n")
    .encode("utf-8-sig"),
    "as Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "on an old Mac": CLEAN.replace("\n", "\r"),
    "without a header": CLEAN.removeprefix(HEADER),
    "with more columns": each_line(lambda line: f"{line},more"),
    "in another order": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "quoted": each_line(lambda line: ", ".join(f'"{cell}"' for cell in line.split(","))),
    "under a title": f"sep=,\nAufgaben für März\n,,,\n{CLEAN},,,\n\n".encode("cp1252"),
    "with the header again": CLEAN + HEADER,
}


def test_a_row_keeps_its_position_moves_and_rating():
    (key, *mate), _ = read(CLEAN)
    assert key.startswith("00008-")
    assert mate == [BEFORE_BACK_RANK, "a7a6 d1d8", 600, "mateIn1", "easy"]


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert read(SAVED[how]) == read(CLEAN)


def test_two_puzzles_stay_apart_when_excel_has_made_one_number_of_their_ids():
    assert len({each[0] for each in read(file_of(row("2E+05"), fork("2E+05")))}) == 2


@pytest.mark.parametrize(
    ("themes", "ours"),
    [
        ("fork mate mateIn2 short", "mateIn2"),
        ("hangingPiece mate mateIn4", "other"),
        ("crushing hangingPiece", "freePiece"),
        ("hangingPiece pin", "pin"),
        ("", "other"),
    ],
)
def test_of_several_themes_a_mate_counts_first(themes, ours):
    assert read(file_of(row("a", themes=themes)))[0][4] == ours


def test_the_longest_puzzle_fits_into_a_set_and_its_solvers_moves_into_a_step():
    [longest] = rows_in(file_of(row("a", moves=TEN_MOVES)))
    solution = longest.checked()[1].split()[1:]
    SetPuzzle._meta.get_field("moves").clean(" ".join(solution), None)
    assert StepForm({"moves": " ".join(solution[::2])}).is_valid()


def test_castling_is_stored_as_the_kings_two_steps():
    castles = row("a", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1", "e8a8 e1h1")
    assert read(file_of(castles))[0][2] == "e8c8 e1g1"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (f"a,{BEFORE_BACK_RANK}", Fault.COLUMNS),
        (row("a", fen=f'"{BEFORE_BACK_RANK}'), Fault.COLUMNS),
        (row("a", rating="hard"), Fault.RATING),
        (row("a", rating=99999), Fault.RATING),
        (row("a", fen="8/8/8/8/8/8/8/8 w - - 0 1"), Fault.POSITION),
        (row("a", fen="<b>\0"), Fault.POSITION),
        (row("a", moves="a7a6 d1e8"), Fault.MOVES),
        (row("a", moves="a7a6"), Fault.MOVES),
        (row("a", moves="0000 d1d8"), Fault.MOVES),
        (row("a", moves=f"{TEN_MOVES} g8h8 g1h1"), Fault.LENGTH),
    ],
)
def test_a_faulty_line_is_named_and_spoils_no_other(line, fault):
    bad, good = rows_in(file_of(line, fork("b")))
    with pytest.raises(BadRow) as raised:
        bad.checked()
    assert (raised.value.fault, bad.line, good.checked()[2]) == (fault, 2, 1200)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not lichess's puzzle file"),
        ('[Event "A game"]\n\n1. e4 e5 *\n', "not lichess's puzzle file"),
        (gzip.compress(CLEAN.encode()), "workbook or an archive"),
        (b"PK\x03\x04 a workbook", "workbook or an archive"),
        (zstd.compress(CLEAN.encode())[:-9], "damaged or incomplete"),
        (zstd.compress(CLEAN.encode())[:4] + b"\xff" * 50, "damaged or incomplete"),
        (zstd.compress(b"x" * 1000 * MAX_LINE_LENGTH), "longer than"),
    ],
    ids=["empty", "PGN", "gzip", "xlsx", "cut", "garbled", "one line"],
)
def test_another_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content)


@pytest.mark.parametrize("pack", [bytes, zstd.compress], ids=["plain", "packed"])
def test_the_start_of_a_file_gives_its_whole_lines(pack):
    content = pack(file_of(*many_rows(4000)).encode())
    start = read(content[: len(content) // 2], is_whole=False)
    assert 500 < len(start) < 4000
    assert start == read(content)[: len(start)]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.binary(max_size=9))
def test_damage_anywhere_gives_playable_rows_or_a_reason(place, lost, put):
    content = CLEAN.encode()
    try:
        rows = read(content[:place] + put + content[place + lost :])
    except (Refused, BadRow):
        return
    assert all(len(key) <= 24 and f"{fen}{moves}".isprintable() for key, fen, moves, *_ in rows)
