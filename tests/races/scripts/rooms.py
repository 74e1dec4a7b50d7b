"""The routes of dogs and of the maze."""

from secrets import token_hex

from dogs.tests.client import Api
from tests.races.racing import Order
from tests.races.routes import script


def _own_dog(pupil):
    return Api(pupil.hall).join(pupil.name, room=token_hex(4), ticket=pupil.ticket)


@script("/api/v1/game/join")
def join(pupil, route):
    room = token_hex(4)
    witness = Api(pupil.hall).join(room=room)
    body = {"userName": pupil.name, "mapId": "map1", "room": room, "ticket": pupil.ticket}
    return Order(route, {"json": body}, outcome=lambda: len(witness.names()))


@script("/api/v1/game/player/action")
def steer(pupil, route):
    dog = _own_dog(pupil)
    options = {"json": {"move": "R"}, "headers": {"Authorization": f"Bearer {dog.token}"}}
    return Order(route, options, outcome=lambda: dog.dog()["dir"])


@script("/api/v1/game/tick")
def tick(pupil, route):
    dog = _own_dog(pupil)
    dog.move("R")
    return Order(route, {"json": {"timeDelta": 100}}, outcome=lambda: dog.dog()["pos"])


@script("/maze/rooms")
def new_room(pupil, route):
    def rooms():
        return pupil.hall.sql("select count(*) from maze_privateroom")[0][0]

    before = rooms()
    return Order(route, {"json": {}}, outcome=lambda: rooms() - before)
