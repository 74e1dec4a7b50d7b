from functools import cache
from secrets import token_hex

from dogs.tests.client import Api
from tests.races.racing import Order
from tests.races.routes import fill, script
from tests.races.scripts.accounts import changing_player

PLAYERS = "/admin/gamehall/player/"


@cache
def _moderator(hall):
    return hall.admin_client()


def _moderate(pupil, path, **fields):
    return Order(path, {"data": fields}, sender=_moderator(pupil.hall))


@script(PLAYERS)
def ban(pupil, route):
    order = _moderate(pupil, route, action="ban", _selected_action=pupil.id)
    return changing_player(order, pupil, "banned")


@script(f"{PLAYERS}<path:object_id>/change/")
def rename(pupil, route):
    return changing_player(_moderate(pupil, fill(route, pupil.id), name="Renamed"), pupil, "name")


@script(f"{PLAYERS}<path:object_id>/delete/")
def delete(pupil, route):
    return changing_player(_moderate(pupil, fill(route, pupil.id), post="yes"), pupil, "count(*)")


@script("/admin/live/room/")
def close_a_room(pupil, route):
    code = token_hex(4).upper()
    dog = Api(pupil.hall).join(pupil.name, room=code, ticket=pupil.ticket)
    order = _moderate(pupil, f"{route}?key=dogs-private:{code}/map1", action="end")
    order.outcome = dog.is_known
    return order
