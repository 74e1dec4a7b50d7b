"""`import_puzzles` with a million rows, while a game is played on a server with the same database.

The rows are the shipped puzzles in lichess's format, packed with zstd. The import shares the load's
core. BENCH_PUZZLES sets another number of rows.
"""

import os
import statistics
import string
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from random import Random

import chess
import psutil

from benchmarks.harness import Row, Sample, pinned_hall
from chess_app.library.shipped import shipped_puzzles
from chess_app.tests.driving import begin, state
from chess_app.tests.library.files import HEADER, row
from chess_app.tests.library.packing import zstd
from testkit.server import MANAGE, Hall

ROWS = int(os.environ.get("BENCH_PUZZLES", 1_000_000))
MOVES_BEFORE = 300
PAUSE_S = 0.03


def puzzle_cells() -> Iterator[tuple[str, str, str]]:
    """The FEN, the moves and the theme of each shipped puzzle whose last move can be taken back."""
    for puzzle in shipped_puzzles():
        board, last = chess.Board(puzzle.fen), chess.Move.from_uci(puzzle.last_move)
        board.set_piece_at(last.from_square, board.remove_piece_at(last.to_square))
        board.turn, board.ep_square = not board.turn, None
        if board.is_valid() and board.is_legal(last):
            yield board.fen(), " ".join([puzzle.last_move, *puzzle.moves]), puzzle.theme


def write_file(path: Path, count: int) -> Path:
    """Sorted by id, as lichess's is."""
    rng, letters = Random(1), string.digits + string.ascii_uppercase + string.ascii_lowercase
    names = islice(map("".join, product(letters, repeat=5)), count)
    with zstd.open(path, "wt") as file:
        file.write(f"{HEADER}\n")
        for name, (fen, moves, theme) in zip(names, cycle(puzzle_cells()), strict=False):
            file.write(row(name, fen, moves, rng.randint(400, 2800), theme) + "\n")
    return path


def timed_moves(hall: Hall) -> Iterator[float]:
    """Milliseconds for each `POST /move` against the lowest level, game after game."""
    client, rng = hall.client(), Random(1)
    while True:
        begin(client).raise_for_status()
        while not (now := state(client))["ending"]:
            board = chess.Board()
            for uci in now["moves"]:
                board.push_uci(uci)
            move = rng.choice(list(board.legal_moves))
            time.sleep(PAUSE_S)
            began = time.perf_counter()
            client.post("/move", content=move.uci()).raise_for_status()
            yield (time.perf_counter() - began) * 1000


def import_beside(
    moves: Iterator[float], hall: Hall, file: Path, count: int
) -> tuple[float, float, list[float]]:
    """Its seconds, its peak memory in MB, and the moves that were made meanwhile."""
    command, times, began = [*MANAGE, "import_puzzles", str(file)], [], time.perf_counter()
    with subprocess.Popen(
        command, env=hall.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        watched, peak_bytes = psutil.Process(process.pid), 0
        while process.poll() is None:
            peak_bytes = max(peak_bytes, watched.memory_info().rss)
            times.append(next(moves))
        if (said := process.communicate()[0]) != f"Took {count} puzzles.\n":
            raise RuntimeError(said)
    return time.perf_counter() - began, peak_bytes / 1e6, times


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, pinned_hall() as hall:
        moves = timed_moves(hall)
        before = list(islice(moves, MOVES_BEFORE))
        tenth = write_file(Path(folder, "tenth.csv.zst"), ROWS // 10)
        _, tenths_mb, _ = import_beside(moves, hall, tenth, ROWS // 10)
        hall.sql("delete from chess_library_importedpuzzle")
        whole = write_file(Path(folder, "whole.csv.zst"), ROWS)
        seconds, peak_mb, during = import_beside(moves, hall, whole, ROWS)
        size_mb = (hall.data_dir / "gamehall.sqlite3").stat().st_size / 1e6

    work = f"Importing {ROWS:,} puzzles"
    yield Row(work, "s", Sample([seconds]))
    yield Row(f"{work}: peak memory", "MB", Sample([peak_mb]), "a tenth", Sample([tenths_mb]))
    yield Row(f"{work}: the database", "MB", Sample([size_mb]))
    for name, percent in (("median", 50), ("p99", 99)):
        ours, theirs = (
            Sample([statistics.quantiles(times, n=100)[percent - 1]]) for times in (during, before)
        )
        yield Row(f"{work}: `POST /move` meanwhile, {name}", "ms", ours, "before it", theirs)
