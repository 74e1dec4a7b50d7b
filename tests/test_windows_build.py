"""What the Windows build refuses to zip. tests/windows runs what it does zip."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.windows.checks import problems_of

CHECKOUT = Path("/home/ada/gamehall")


def test_a_path_must_leave_room_for_the_folder_that_it_is_unpacked_in(tmp_path):
    (tmp_path / ("a" * 139)).touch()
    (tmp_path / ("b" * 140)).touch()
    assert list(problems_of(tmp_path, CHECKOUT)) == [f"The path {'b' * 140} is too long."]


def test_the_checkouts_path_is_found_also_within_a_zip(tmp_path):
    (tmp_path / "fine.txt").write_text("gamehall/cli.py")
    (tmp_path / "record.txt").write_text(f"file://{CHECKOUT}/dist")
    with ZipFile(tmp_path / "lib.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("module.pyc", f"{CHECKOUT}/module.py" * 9)
    assert list(problems_of(tmp_path, CHECKOUT)) == [
        f"{name} holds the path {CHECKOUT}." for name in ("lib.zip", "record.txt")
    ]
