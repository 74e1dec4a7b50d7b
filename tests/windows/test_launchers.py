"""What a double-click does when something is amiss, and what the download holds."""

import shutil

import pytest

from chess_app.tests.driving import seated

IMPORT_THE_WHOLE_HALL = """
import importlib, os, pkgutil, django
os.environ["DJANGO_SETTINGS_MODULE"] = "gamehall.settings"
django.setup()
for package in map(importlib.import_module, ["gamehall", "dogs", "chess_app", "maze"]):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.", lambda _: None):
        try:
            importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            print(error.name.partition(".")[0])
"""


def expect_to_stay_until_read(window, *sentences):
    text = window.wait_for("Press Enter to close this window").string
    assert all(sentence in text for sentence in sentences), text
    assert window.is_open
    window.press_enter()
    assert window.wait_closed() != 0


def test_a_teacher_sees_two_programs_and_little_else(laptop):
    seen = sorted(path.name for path in laptop.unpacked.iterdir())
    assert seen == ["Gamehall.exe", "Licences.txt", "Recover password.exe", "program"]
    licences = (laptop.unpacked / "Licences.txt").read_text()
    for part in ("gamehall", "python", "nodejs", "Stockfish.js", "django", "chess", "winloop"):
        assert f"=\n{part.lower()} " in licences.lower()
    assert "pytest" not in licences


def test_the_hall_finds_all_that_it_imports_but_for_the_extras_libraries(laptop):
    missing = set(laptop.python("-c", IMPORT_THE_WHOLE_HALL).split())
    assert missing <= {"channels_redis", "gymnasium", "psycopg", "psycopg_pool", "redis"}


@pytest.mark.parametrize("launcher", ["Gamehall.exe", "Recover password.exe"])
def test_a_double_click_inside_the_zip_says_to_unpack_it(laptop, launcher, tmp_path):
    """Explorer then copies that one file to a temporary folder."""
    window = laptop.open(shutil.copy(laptop.unpacked / launcher, tmp_path))
    expect_to_stay_until_read(window, "must be unpacked first", "Extract All")


@pytest.mark.parametrize("lost", ["lib.zip", "python313.dll"])
def test_a_download_that_has_lost_a_file_says_to_unpack_it_again(laptop, lost, tmp_path):
    moved = shutil.move(laptop.unpacked / "program" / lost, tmp_path)
    try:
        expect_to_stay_until_read(laptop.open("Gamehall.exe"), "unpack the zip file again")
    finally:
        shutil.move(moved, laptop.unpacked / "program")


def test_the_halls_own_reason_for_not_starting_can_be_read(laptop):
    laptop.data_dir.parent.mkdir(parents=True, exist_ok=True)
    laptop.data_dir.touch()
    try:
        window = laptop.open("Gamehall.exe")
        expect_to_stay_until_read(window, "Cannot write to the data folder", laptop.home.name)
    finally:
        laptop.data_dir.unlink()


def test_another_python_or_node_on_the_laptop_is_ignored(used_laptop, tmp_path):
    (tmp_path / "django.py").write_text("raise SystemExit('the wrong Django')")
    foreign = {
        **dict.fromkeys(["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"], f"Z:{tmp_path}"),
        "PYTHONMALLOC": "nonsense",
        "DJANGO_SETTINGS_MODULE": "homework.settings",
        "NODE_OPTIONS": "--require homework",
    }
    hall = used_laptop.start_hall(env=foreign)
    assert seated(hall).post("/move", content="e2e4").raise_for_status().text.endswith(" 2")


def test_a_backup_that_fails_names_its_folder(used_laptop):
    """The reason comes through a pipe from a child process, and the code page has no Hangul."""
    (used_laptop.data_dir / "backups").touch()
    script = "from gamehall.operations.backups.daily import run_backup_command as run"
    script += "; import asyncio; print(asyncio.run(run('--now')))"
    start = "from gamehall.cli import main; main()"
    printed = used_laptop.python("-c", start, "shell", "--command", script)
    assert rf"Cannot write to the folder C:\users\{used_laptop.home.name}" in printed


def test_the_library_that_keeps_a_laptop_awake_reaches_windows(laptop):
    script = "import wakepy\nwith wakepy.keep.running(on_fail='error') as mode: print(mode.method)"
    assert "SetThreadExecutionState" in laptop.python("-c", script)
