from dogs.tests.client import STOPPED_CLOCK, Api
from dogs.tests.own_maps.authors import StoredTown, a_town, new_account


def test_a_map_saved_on_one_node_plays_on_the_other(start_cluster):
    one, other = start_cluster(*STOPPED_CLOCK).nodes
    town, api = StoredTown(new_account(one)), Api(other)
    early = api.join(map_id=town.edition, room="EARLY")
    town.save(a_town(lootTypes=[{"name": "bone", "value": 99}]))
    late = api.join(map_id=town.edition, room="LATE")
    town.do("delete")
    for owner in (early, late):
        owner.fetch_a_bone()
    assert (early.dog()["score"], late.dog()["score"]) == (10, 99)
