"""Short words for what tests do over a real socket."""

from testkit.sockets import BareSocket


def new_room(hall, **choices):
    with hall.client() as client:
        return client.post("/maze/rooms", json=choices).raise_for_status().json()["code"]


def room_socket(hall, code, auth=None, **options):
    return BareSocket(hall, f"/socket.io/?room={code}", auth, **options)


def join(socket, name, kind="player"):
    """The maze and the user."""
    socket.emit("userRequiresGame", name, kind)
    return socket.expect(f"serverAccepts{kind.title()}")


def refusal_of(socket, event, *arguments):
    """The code, or None if the event was taken."""
    return next((answer["code"] for answer in socket.call(event, *arguments)), None)


def stand(user, **changes):
    """An update at the user's place."""
    view = {"cx": 1, "cy": 0, "cz": 0, "state": 0}
    return {"time": 0, "x": user["x"], "y": 1, "z": user["z"], **view, **changes}


def standings(socket):
    return [runner["name"] for runner in socket.expect("serverDescribesRoom")[0]["runners"]]
