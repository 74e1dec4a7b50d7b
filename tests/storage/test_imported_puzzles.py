"""A backup holds every imported puzzle, also past what the teachers' page can add."""

import pytest

from chess_app.library.uploads import MOST_FROM_THE_PAGE
from chess_app.tests.library.files import file_of, fork, row
from testkit.server import Hall

TABLE = "chess_library_importedpuzzle"
FILL = f"""
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ?)
    insert into {TABLE} (key, fen, moves, rating, theme, difficulty)
    select 'more' || n, '', '', 0, '', '' from numbers returning 1
"""


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.cluster)])
def hall(request, tmp_path, start_hall):
    if request.param == "sqlite":
        return start_hall()
    url = request.getfixturevalue("postgres").new_database()
    return Hall(tmp_path / "hall", env={"DATABASE_URL": url})


@pytest.mark.slow
def test_a_restore_gives_back_every_imported_puzzle(hall, tmp_path):
    puzzles, backup = tmp_path / "puzzles.csv", tmp_path / "hall.zip"
    puzzles.write_text(file_of(row("a"), fork("b"), row("a")))
    assert hall.manage("import_puzzles", puzzles).stdout.startswith("Took 2 puzzles.\nSkipped 1")
    hall.sql(FILL, MOST_FROM_THE_PAGE)
    assert hall.manage("backup", backup).returncode == 0

    restored = Hall(tmp_path / "new")
    assert restored.manage("restore", backup).returncode == 0
    rows = f"select key, fen from {TABLE} order by id"
    assert len(hall.sql(rows)) == MOST_FROM_THE_PAGE + 2
    assert restored.sql(rows) == hall.sql(rows)
