from functools import cache

from tests.races.racing import Order
from tests.races.routes import fill, script

PLAYERS = "/admin/gamehall/player/"


@cache
def _moderator(hall):
    return hall.admin_client()


def _moderate(pupil, path, **fields):
    return Order(path, {"data": fields}, sender=_moderator(pupil.hall))


@script(PLAYERS)
def ban(pupil, route):
    return _moderate(pupil, route, action="ban", _selected_action=pupil.id)


@script(f"{PLAYERS}<path:object_id>/change/")
def rename(pupil, route):
    return _moderate(pupil, fill(route, pupil.id), name="Renamed")


@script(f"{PLAYERS}<path:object_id>/delete/")
def delete(pupil, route):
    return _moderate(pupil, fill(route, pupil.id), post="yes")
