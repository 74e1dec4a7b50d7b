import json

from dogs.tests.own_maps.authors import StoredTown, a_town
from tests.races.racing import Order, form
from tests.races.routes import script
from tests.races.scripts.accounts import account_of

MAPS = """select count(*), sum(newest), sum(case when is_public then 1 else 0 end)
          from dogs_ownmap where author_id = ?"""
MAP = "/dogs/maps/<slug:map_id>/"


def drawn_by(pupil):
    account_of(pupil)
    return StoredTown(pupil.client, a_town(pupil.name))


def changing_maps(order, pupil):
    return order.changing(pupil.hall, MAPS, pupil.id)


@script("/dogs/maps/")
def begin_a_map(pupil, route):
    account_of(pupil)
    return changing_maps(form(route, like="map1"), pupil)


@script("/dogs/maps/")
def import_a_map(pupil, route):
    account_of(pupil)
    upload = {"file": ("town.json", json.dumps(a_town(pupil.name)).encode())}
    return changing_maps(Order(route, {"files": upload}), pupil)


@script("/dogs/maps/copy")
def copy_a_map(pupil, route):
    account_of(pupil)
    return changing_maps(Order(route, {"json": a_town(pupil.name)}), pupil)


@script(f"{MAP}save")
def save_a_map(pupil, route):
    edited = a_town(f"{pupil.name} again")
    return changing_maps(Order(f"{drawn_by(pupil).path}save?seen=1", {"json": edited}), pupil)


@script(MAP)
def delete_a_map(pupil, route):
    return changing_maps(form(drawn_by(pupil).path, action="delete"), pupil)


@script(MAP)
def publish_a_map(pupil, route):
    order = form(drawn_by(pupil).path, action="publish", seen=1)
    order.sender = pupil.hall.admin_client()
    return changing_maps(order, pupil)
