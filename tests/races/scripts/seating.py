import re
from datetime import UTC, datetime

from gamehall.identity.keys import digest_of
from gamehall.seating.models import stamp_of
from testkit.server import post_form
from tests.races.racing import Order
from tests.races.routes import fill, script
from tests.races.scripts.classes import CLASS, Class

HAND = "select hand is not null from seating_desk where player_id = ?"


def pupil_of(taught):
    """A client that has logged in by card."""
    client, code = taught.hall.client(), f"card{taught.pupil_id}"
    query = "update classes_pupil set card_digest = ? where player_id = ?"
    taught.hall.sql(query, digest_of(code), taught.pupil_id)
    assert post_form(client, "/card/", {"code": code}).is_redirect
    return client


@script("/desk/report")
def report(teacher, route):
    taught = Class(teacher)
    pupil = pupil_of(taught)
    token = re.search(r'"token": "(.+?)"', pupil.get("/workshop/dogs/").text)[1]
    fields = {"id": "a", "token": token, "kind": "syntax", "seed": 1}
    order = Order(route, {"data": fields}, sender=pupil, deletion=taught.deletion)
    failures = "select failures from seating_effort where player_id = ?"
    return order.changing(taught.hall, failures, taught.pupil_id)


@script("/desk/hand")
def raise_a_hand(teacher, route):
    taught = Class(teacher)
    fields = {"hand": "up"}
    order = Order(route, {"data": fields}, sender=pupil_of(taught), deletion=taught.deletion)
    return order.changing(taught.hall, HAND, taught.pupil_id)


@script(f"{CLASS}live/hands/<int:player_id>/lower")
def lower_a_hand(teacher, route):
    taught, raised = Class(teacher), datetime(2027, 1, 4, tzinfo=UTC)
    taught.hall.sql(
        "insert into seating_desk (player_id, path, socket, here_until, hand) "
        "values (?, '/', '', current_timestamp, '2027-01-04 00:00:00+00:00')",
        taught.pupil_id,
    )
    path = f"{fill(route, taught.id, taught.pupil_id)}?hand={stamp_of(raised)}"
    return Order(path, deletion=taught.deletion).changing(taught.hall, HAND, taught.pupil_id)
