"""The routes of dogs and of the maze."""

from tests.races.racing import Order
from tests.races.routes import script

JOIN = "/api/v1/game/join"


@script(JOIN)
def join(pupil, route):
    return Order(route, {"json": {"userName": pupil.name, "mapId": "map1", "ticket": pupil.ticket}})


@script("/api/v1/game/player/action")
def steer(pupil, route):
    token = pupil.client.post(JOIN, **join(pupil, JOIN).options).json()["authToken"]
    return Order(route, {"json": {"move": "R"}, "headers": {"Authorization": f"Bearer {token}"}})


@script("/api/v1/game/tick")
def tick(pupil, route):
    return Order(route, {"json": {"timeDelta": 100}})


@script("/maze/rooms")
def new_room(pupil, route):
    return Order(route, {"json": {}})
