"""A pupil chooses what the things in their own town are worth."""

import pytest

from dogs import records
from dogs.wire import Record
from tests.classes.test_teaching import rows_of


@pytest.mark.parametrize("category", [records.PRIVATE, records.NIGHT])
def test_a_run_there_is_played_and_is_nobodys_best(teacher, ann, category):
    for map_id, score in (("map1", 40), ("own-0123456789ab-1", 1_000_000)):
        run = records.Run(map_id, ann.pk, Record("Ann", score, 60))
        records.store_runs([run], records.Place(category, map_id, "Yard", "ROOM"))
    row = rows_of(teacher.get(f"/classes/{ann.classroom_id}/table.csv"))[0]
    best, played = (row[key] for key in row if key.startswith("Dog"))
    assert (best, played) == ("40", "2")
    assert records.hunt_scores("ROOM") == ({ann.pk: 1_000_000} if category == records.NIGHT else {})
