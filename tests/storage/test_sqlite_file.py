"""What reaches the disk, and what leaves it, while a hall runs on SQLite."""

import sqlite3
import subprocess
from contextlib import closing

import pytest
from django.db import connection

from gamehall.models import Player
from gamehall.server.storage import empty_journal

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="about SQLite")
FULL = 2


def test_every_commit_is_synced_past_the_drives_cache(db):
    def pragma(name):
        return connection.cursor().execute(f"PRAGMA {name}").fetchone()[0]

    assert [*map(pragma, ["synchronous", "fullfsync", "secure_delete"])] == [FULL, 1, 1]


def test_a_deleted_name_leaves_the_file_and_its_journal(transactional_db):
    def stored():
        # Another process reads, since closing a file here would drop SQLite's locks on it.
        name = connection.settings_dict["NAME"]
        return subprocess.check_output(["cat", name, f"{name}-wal"])

    Player.objects.create(name="Zebedee").delete()
    assert b"Zebedee" in stored()
    assert empty_journal()
    assert b"Zebedee" not in stored()


def test_the_journal_stays_while_a_backup_reads_it_and_writes_go_on(transactional_db):
    Player.objects.create(name="Anna")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.execute("BEGIN")
        reader.execute("select * from gamehall_player")
        Player.objects.create(name="Bo")
        assert not empty_journal()
        Player.objects.create(name="Cem")
    assert empty_journal()
