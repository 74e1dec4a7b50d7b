import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from dogs.live import closures
from dogs.models import Snapshot
from dogs.records import PUBLIC, Place, Run, best_records, store_runs
from dogs.wire import Record
from gamehall.identity.models import Player

TOWN = Place(PUBLIC, "map1", "Town")


def add_rows(numbers):
    for number in numbers:
        player = Player.objects.create(name=f"p{number}")
        store_runs([Run(f"run{number}", player.pk, Record("Rex", number, 1.5))], TOWN)
        Snapshot.objects.create(room=f"dogs:{number}", content="a token's hash")
        closures.close(f"ROOM{number}")


@pytest.mark.parametrize("model", ["record", "snapshot", "closedroom"])
def test_no_list_makes_a_query_per_row(admin_client, model):
    counts = []
    for numbers in (range(2), range(2, 20)):
        add_rows(numbers)
        with CaptureQueriesContext(connection) as queries:
            assert admin_client.get(f"/admin/dogs/{model}/").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_snapshots_content_is_not_shown(admin_client):
    add_rows([1])
    page = admin_client.get(f"/admin/dogs/snapshot/{Snapshot.objects.get().pk}/change/").text
    assert "dogs:1" in page
    assert "hash" not in page


def test_a_run_that_is_stored_twice_is_one_record(db):
    run = Run("same", None, Record("Rex", 10, 0.301))
    store_runs([run, run], TOWN)
    assert best_records(0, 100) == [run.record]
