"""Other people's databases, backups in an older schema, and a cluster's backups."""

from contextlib import closing

import pytest

from testkit.server import Hall, cookie_of
from testkit.waiting import wait_until
from tests.storage.stored import (
    add_migration,
    all_rows,
    backups_in,
    database_in,
    make_older,
    migrations_of,
    reasons_in,
    refusal_of,
    unpacked,
)

A_DJANGO_PROJECT = "create table django_migrations (id serial, app text, name text, applied date)"


@pytest.fixture
def hall(postgres, tmp_path):
    return Hall(tmp_path / "hall", env={"DATABASE_URL": postgres.new_database()})


def test_another_django_projects_database_is_left_as_it_is(hall, tmp_path):
    hall.sql(A_DJANGO_PROJECT)
    add_migration(hall, "sessions", "0001_initial")
    before = all_rows(hall)
    for command in (["serve", "--port", 0], ["migrate"], ["flush", "--noinput"]):
        assert "is not Gamehall's" in refusal_of(hall.manage(*command))
    assert "not empty" in refusal_of(hall.manage("restore", tmp_path / "hall.zip"))
    assert all_rows(hall) == before


@pytest.mark.parametrize(
    "statements",
    [
        "create schema shop; create table shop.orders (id integer)",
        "create table auth_user (username text); insert into auth_user values ('theirs')",
    ],
    ids=["in another schema", "under one of the hall's names"],
)
def test_any_other_data_is_left_as_it_is(hall, statements):
    hall.sql(statements)
    before = all_rows(hall)
    assert "is not Gamehall's" in refusal_of(hall.manage("create_key", "bo"))
    assert all_rows(hall) == before


def test_a_cluster_migrates_only_when_told_to_and_after_a_backup_in_the_old_schema(hall, tmp_path):
    make_older(hall)
    migrated = migrations_of(hall)
    # No command here gets as far as Redis.
    hall.env |= {"REDIS_URL": "redis://127.0.0.1:1", "GAMEHALL_SECRET_KEY": "the nodes' key"}
    assert "set GAMEHALL_BACKUP_DIR" in refusal_of(hall.manage("migrate", "--verbosity", 0))
    hall.env["GAMEHALL_BACKUP_DIR"] = str(tmp_path / "backups")
    assert "an older release" in refusal_of(hall.manage("create_key", "bo"))
    assert migrations_of(hall) == migrated

    hall.manage("migrate", check=True)
    [backup] = backups_in(tmp_path / "backups")
    copy = unpacked(backup, tmp_path / "copy")
    assert migrations_of(copy) == migrated < migrations_of(hall)
    restored = Hall(tmp_path / "restored")
    restored.manage("restore", backup, check=True)
    assert restored.sql("select name, language from gamehall_player") == [("Anna", "")]


def test_of_a_clusters_nodes_one_makes_the_days_backup_beside_a_writer(start_cluster, tmp_path):
    cluster = start_cluster()
    first, second = cluster.nodes
    assert "This cluster makes no backups" in first.log
    login = cookie_of(cluster.admin_client(), "sessionid").value
    first.stop()
    second.stop()

    with closing(cluster.connect()) as writer:
        writer.execute("update auth_user set first_name = 'uncommitted'")
        for node in cluster.nodes:
            node.env["GAMEHALL_BACKUP_DIR"] = str(tmp_path)
            node.launch()
        [backup] = wait_until(lambda: list(tmp_path.glob("*.zip")))
    # This waits for the other node's turn.
    first.manage("backup", "--daily", check=True)
    assert [node.wait_ready().stop() for node in cluster.nodes] == [0, 0]
    assert reasons_in(tmp_path) == ["daily"]
    stored = database_in(backup)
    assert b"a@example.org" in stored
    assert login.encode() not in stored
    assert "backup" not in first.log + second.log
