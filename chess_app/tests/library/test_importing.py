"""The command, the teachers' page, and choosing among what they have stored."""

from io import StringIO

import chess
import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chess_app.library import importing, uploads
from chess_app.library.choosing import DIFFICULTIES, MANY, THEMES, available, choose
from chess_app.library.models import ImportedPuzzle
from chess_app.library.rules.rows import Row
from chess_app.library.shipped import shipped_puzzles
from chess_app.tests.library.files import file_of, fork, many_rows, row
from chess_app.tests.library.packing import zstd
from gamehall.classes.models import Teacher

PAGE = "/chess/library/"
stored = ImportedPuzzle.objects


@pytest.fixture
def run(db, tmp_path):
    """Runs the command on a file of this content. `run.printed` also holds after a failure."""

    def run(content, *flags):
        file, output = tmp_path / "puzzles.csv", StringIO()
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            call_command("import_puzzles", file, *flags, stdout=output)
        finally:
            run.printed = output.getvalue().splitlines()
        return run.printed

    return run


@pytest.fixture
def coach(db, client):
    client.force_login(Teacher.objects.create(user=User.objects.create_user("coach")).user)
    return client


def send(client, content, **fields):
    file = SimpleUploadedFile("p.csv", content.encode() if isinstance(content, str) else content)
    return client.post(PAGE, {"file": file, **fields}, follow=True)


def said(answer):
    return " ".join(map(str, answer.context["messages"]))


def test_the_command_says_what_it_took_and_why_it_skipped_the_rest(run):
    content = file_of(row("a"), row("b", moves="a7a6 d1e8"), fork("c"), row("a"), "d,,", "e")
    assert run(content) == [
        "Took 2 puzzles.",
        "Skipped 1: The library has them already.",
        "Skipped 1: The moves are no legal solution, first in line 3.",
        "Skipped 2: Columns are missing, first in line 6.",
    ]
    assert run(content)[:2] == ["Took 0 puzzles.", "Skipped 3: The library has them already."]
    assert stored.count() == 2


def test_most_means_the_files_first_good_rows_each_time(run):
    content = file_of("faulty", *many_rows(700))
    assert run(content, "--most", 600)[0] == "Took 600 puzzles."
    assert run(content, "--most", 600)[0] == "Took 0 puzzles."
    assert run(content, "--most", 601)[0] == "Took 1 puzzle."


def test_an_interrupted_import_keeps_its_steps_and_goes_on(run, monkeypatch):
    content, checked = file_of(*many_rows(1200)), Row.checked

    def until_ctrl_c(self):
        if self.line == 1100:
            raise KeyboardInterrupt
        return checked(self)

    with monkeypatch.context() as patched, pytest.raises(CommandError, match="again to go on"):
        patched.setattr(Row, "checked", until_ctrl_c)
        run(content)
    assert run.printed == ["Took 1000 puzzles."]
    assert run(content)[0] == "Took 200 puzzles."
    assert stored.count() == 1200


def test_a_download_that_broke_off_gives_its_start_and_an_error(run):
    packed = zstd.compress(file_of(*many_rows(4000)).encode())
    with pytest.raises(CommandError, match="Download it again"):
        run(packed[: len(packed) // 2])
    assert run.printed == [f"Took {stored.count()} puzzles."] and stored.exists()


def test_the_command_fails_without_a_usable_file(run, tmp_path):
    with pytest.raises(CommandError, match="no puzzle that can be used"):
        run(file_of("faulty"))
    with pytest.raises(CommandError, match=r"Cannot read .*missing"):
        call_command("import_puzzles", tmp_path / "missing")


def test_removing_leaves_the_halls_own(run):
    before, output = available(), StringIO()
    run(file_of(*many_rows(importing.ROWS_IN_A_STEP + 1)))
    assert available() != before
    call_command("import_puzzles", "--remove", stdout=output)
    assert (output.getvalue(), available()) == ("Removed 501 puzzles.\n", before)


def test_a_new_hall_has_puzzles_to_choose_the_easiest_first(db):
    assert sum(available().values()) == len(shipped_puzzles())
    forks = choose("fork", "", 30)
    assert {each.theme for each in forks} == {"fork"} and len({each.fen for each in forks}) == 30
    steps = [list(DIFFICULTIES).index(each.difficulty) for each in forks]
    assert steps == sorted(steps)
    assert choose("skewer", "", 5) == choose("unknown", "", 5) == []


def test_an_imported_puzzle_begins_after_the_opponents_move(run):
    run(file_of(fork("a", rating=2000)))
    [puzzle] = choose("fork", "expert", 5)
    assert chess.Board(puzzle.fen).turn == chess.WHITE
    assert (puzzle.last_move, puzzle.moves) == ("g8h7", ["d5f6", "h7h6", "f6g4"])
    assert choose("fork", "expert", 5, excluding=[puzzle.fen]) == []


def test_every_puzzle_can_be_drawn_and_none_twice(run):
    run(file_of(*many_rows(50), *many_rows(50, first=50)))
    shipped = available()["mateIn1", "easy"] - 100
    assert len({each.fen for each in choose("mateIn1", "easy", 500)}) == shipped + 50
    assert len({each.fen for _ in range(30) for each in choose("mateIn1", "easy", 2)}) > 10


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans.")
def test_counting_and_choosing_only_seek_in_the_index(run):
    run(file_of(*many_rows(MANY + 1)))
    with CaptureQueriesContext(connection) as queries:
        assert available()["mateIn1", "easy"] == MANY
        choose("mateIn1", "easy", 60)
    assert len(queries) > len(THEMES) * len(DIFFICULTIES)
    for query in queries:
        plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall())
        assert "INDEX puzzles_to_choose (theme=? AND difficulty=?" in plan and "TREE" not in plan


def test_a_teacher_adds_a_file_once_and_removes_it(coach):
    content = file_of(row("a"), fork("b"), row("c", rating="?"))
    assert said(send(coach, content)) == (
        "Puzzles added: 2. The rating is no whole number. Lines skipped: 1, first line 4."
    )
    assert "added: 0. Already in the library: 2." in said(send(coach, content))
    assert "are removed" in said(coach.post(f"{PAGE}remove", follow=True))
    assert not stored.exists()


def test_the_page_is_closed_to_all_but_teachers(run, client):
    run(file_of(row("a")))
    for user in (None, User.objects.create_user("pupil")):
        if user:
            client.force_login(user)
        answers = client.get(PAGE), send(client, file_of(fork("b"))), client.post(f"{PAGE}remove")
        assert [each.status_code for each in answers] == [403] * 3
    assert stored.count() == 1


def test_the_page_reads_only_the_start_and_says_so(coach, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_PUZZLES", 3)
    assert said(send(coach, file_of(*many_rows(3)))) == "Puzzles added: 3."
    assert said(send(coach, file_of(*many_rows(4, first=3)))).endswith("of the file was read.")
    assert stored.count() == 6


def test_a_small_packed_file_of_endless_lines_is_not_read_to_its_end(coach):
    packed = zstd.compress((file_of(row("a")) + "\n" * 10**6 + fork("b")).encode())
    assert said(send(coach, packed)) == "Puzzles added: 1. Only the start of the file was read."


def test_the_page_refuses_with_the_next_step(coach, monkeypatch):
    assert "Choose lichess's" in said(coach.post(PAGE, follow=True))
    assert "sends only its start" in said(send(coach, b"x" * (uploads.MAX_BYTES + 1)))
    send(coach, file_of(row("a"), fork("b")))
    monkeypatch.setattr(uploads, "MOST_FROM_THE_PAGE", 1)
    assert "Remove the imported ones first" in said(send(coach, file_of(row("c"))))
    assert "import_puzzles --remove" in said(coach.post(f"{PAGE}remove", follow=True))
    assert stored.count() == 2
