"""Which commands make or migrate the database, and what stops them."""

import shutil
import subprocess

import pytest
from django.core.management import get_commands

from gamehall.cli import Commands
from gamehall.config.data_dir import lock_data_dir
from gamehall.operations.migrating import prepare_database
from testkit.server import Hall
from tests.storage.stored import (
    DATABASE,
    add_migration,
    all_rows,
    backups_in,
    make_older,
    migrations_of,
    reasons_in,
    refusal_of,
    unpacked,
)

pytestmark = pytest.mark.server

SERVE = ["serve", "--port", 0]


@pytest.fixture(scope="module")
def older_file(tmp_path_factory):
    hall = Hall(tmp_path_factory.mktemp("older"))
    make_older(hall)
    return hall.data_dir / DATABASE


@pytest.fixture
def older(older_file, tmp_path):
    """A hall whose data an older release wrote."""
    hall = Hall(tmp_path / "older")
    shutil.copy(older_file, hall.data_dir)
    return hall


def test_each_command_that_needs_the_database_prepares_it():
    preparing = {
        name
        for name in get_commands()
        if Commands().fetch_command(name).check_migrations is prepare_database
    }
    assert preparing == {
        *("changepassword", "create_key", "createsuperuser", "import_class", "shell", "dbshell"),
        *("createcachetable", "dumpdata", "flush", "loaddata", "remove_stale_contenttypes"),
        "import_puzzles",
    }


def test_two_first_commands_at_once_make_the_database_and_no_backup(tmp_path):
    hall = Hall(tmp_path)
    command = [*hall.program, "createsuperuser", "--noinput", "--email", "a@example.org"]
    both = [subprocess.Popen([*command, "--username", name], env=hall.env) for name in "ab"]
    assert [each.wait() for each in both] == [0, 0]
    assert sorted(hall.sql("select username from auth_user")) == [("a",), ("b",)]
    assert not (tmp_path / "backups").exists()


def test_commands_that_need_no_database_make_none(tmp_path):
    hall = Hall(tmp_path)
    hall.manage("createsuperuser", "--help", check=True)
    hall.manage("makemigrations", "--check", "gamehall", check=True)
    assert "no hall to back up" in refusal_of(hall.manage("backup", tmp_path / "hall.zip"))
    assert hall.tables() == []


@pytest.mark.parametrize("command", [["migrate"], ["dumpdata", "auth"]], ids=lambda c: c[0])
def test_a_migration_is_preceded_by_a_backup_in_the_old_schema(older, tmp_path, command):
    before, migrated = all_rows(older), migrations_of(older)
    older.manage(*command, check=True)
    assert migrations_of(older) > migrated
    [backup] = backups_in(older.data_dir / "backups")
    assert all_rows(unpacked(backup, tmp_path / "copy")) == before


def test_what_changes_no_table_makes_no_backup(older):
    older.manage("migrate", "--plan", check=True)
    older.manage("migrate", "gamehall", "0001", check=True)
    assert not (older.data_dir / "backups").exists()


def test_a_migration_that_keeps_failing_keeps_one_backup(older):
    older.sql("create table django_admin_log (in_the_way)")
    for _ in range(2):
        assert "already exists" in older.manage(*SERVE).stderr
    assert reasons_in(older.data_dir / "backups") == ["before-admin-0001_initial"]


def test_without_a_backup_nothing_is_migrated(older):
    (older.data_dir / "backups").touch()
    before = all_rows(older)
    assert "Nothing was migrated" in refusal_of(older.manage(*SERVE))
    assert all_rows(older) == before


def test_nothing_is_migrated_under_a_running_server_but_a_backup_can_be_made(older, tmp_path):
    before = all_rows(older)
    with lock_data_dir(older.data_dir):
        assert "Another Gamehall is using" in refusal_of(older.manage("create_key", "bo"))
        older.manage("backup", tmp_path / "hall.zip", check=True)
    assert all_rows(older) == before


def test_a_newer_releases_data_is_refused(new_hall):
    hall = new_hall()
    add_migration(hall, "maze", "9999_future")
    before = all_rows(hall)
    for command in (SERVE, ["create_key", "bo"]):
        line = refusal_of(hall.manage(*command))
        assert "a newer release of Gamehall (it has the migration maze.9999_future)" in line
    assert all_rows(hall) == before


def test_a_first_migration_that_was_cut_short_goes_on(tmp_path):
    hall = Hall(tmp_path)
    hall.manage("migrate", "contenttypes", check=True)
    # Django fills this table only once all migrations have run.
    hall.sql("delete from django_content_type")
    hall.manage("create_key", "bo", check=True)
