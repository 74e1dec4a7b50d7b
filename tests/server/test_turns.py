"""The hall's own load queues for the database, and an outage fails everyone in the same time."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock

import pytest
from django.db import DatabaseError, OperationalError, connection, transaction

from gamehall.database import OUTAGES, is_row_gone
from gamehall.database.turns import Turns
from gamehall.models import Player
from testkit.waiting import wait_until

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has other tests")


def test_turns_come_in_the_order_of_arrival():
    turns, served = Turns(at_once=1), []

    def wait(number):
        turns.take()
        served.append(number)
        turns.give_back(succeeded=True)

    turns.take()
    with ThreadPoolExecutor(20) as pool:
        for number in range(20):
            pool.submit(wait, number)
            wait_until(lambda number=number: len(turns._waiting) > number, every_s=0.001)
        turns.give_back(succeeded=True)
    assert served == [*range(20)]


def test_whoever_gives_up_takes_no_turn_away(settings):
    settings.DATABASE_WAIT_S = 0.01
    turns = Turns(at_once=1)
    turns.take()
    with pytest.raises(OperationalError):
        turns.take()
    turns.give_back(succeeded=False)
    assert turns.take() == 0.01


def test_the_time_in_the_queue_counts_towards_the_wait(settings, monkeypatch):
    settings.DATABASE_WAIT_S = 600
    clock, turns = Mock(), Turns(at_once=1)
    monkeypatch.setattr("gamehall.database.turns.time", clock)
    clock.monotonic.return_value = 1000
    turns.take()
    with ThreadPoolExecutor(1) as pool:
        patience_s = pool.submit(turns.take)
        wait_until(lambda: turns._waiting)
        clock.monotonic.return_value = 1400
        turns.give_back(succeeded=False)
    assert patience_s.result() == 200


def test_writers_wait_as_long_as_the_queue_moves(transactional_db, settings):
    settings.DATABASE_WAIT_S = 1

    def write(number):
        with closing(connection), transaction.atomic():
            Player.objects.create(name=str(number))
            time.sleep(0.05)

    # Together they hold the lock twice as long as any one may wait for it.
    with ThreadPoolExecutor(40) as pool:
        list(pool.map(write, range(40)))
    assert Player.objects.count() == 40


@on_sqlite
def test_writes_go_on_after_another_process_has_held_the_lock(transactional_db, settings):
    settings.DATABASE_WAIT_S = 0.2

    def write(number):
        with closing(connection), pytest.raises(OperationalError):
            Player.objects.create(name=str(number))

    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor(10) as pool:
            list(pool.map(write, range(10)))
    Player.objects.create(name="Anna")
    assert Player.objects.count() == 1


def test_a_faulty_statement_is_no_outage(db):
    with pytest.raises(DatabaseError) as raised:
        connection.cursor().execute("DELETE FROM no_such_table")
    assert not isinstance(raised.value, OUTAGES)


@on_sqlite
def test_a_full_database_is_an_outage_also_inside_a_savepoint(transactional_db):
    (most_pages,) = connection.cursor().execute("PRAGMA max_page_count").fetchone()
    connection.cursor().execute("PRAGMA max_page_count = 1")
    try:
        with pytest.raises(OUTAGES), transaction.atomic(), transaction.atomic():
            Player.objects.create(name="x" * 5_000_000)
    finally:
        # Django never closes a database in memory, so the limit would reach later tests.
        connection.cursor().execute(f"PRAGMA max_page_count = {most_pages}")
    Player.objects.create(name="x" * 5_000_000)


@on_sqlite
@pytest.mark.parametrize("end", ["commit", "rollback", "close"])
def test_however_a_transaction_ends_the_next_writer_has_its_turn(transactional_db, settings, end):
    settings.DATABASE_WAIT_S = 0.2
    with closing(connection.copy()) as other:
        other.cursor().execute("BEGIN IMMEDIATE")
        getattr(other, end)()
        Player.objects.create(name="Anna")
    assert Player.objects.count() == 1


def test_saving_a_deleted_row_is_told_from_a_fault(transactional_db):
    player = Player.objects.create(name="Anna")
    Player.objects.all().delete()
    with pytest.raises(DatabaseError) as gone:
        player.save(update_fields=["name"])
    with pytest.raises(DatabaseError) as fault:
        connection.cursor().execute("DELETE FROM no_such_table")
    assert (is_row_gone(gone.value), is_row_gone(fault.value)) == (True, False)
