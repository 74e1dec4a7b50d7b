"""One pupil's loop, and a classmate at the same address."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from dogs.tests.client import SOCKET_PATH, Api
from testkit.nights import ScriptedNight
from testkit.server import fetch_ticket
from testkit.sockets import BareSocket
from testkit.waiting import wait_until

LIMITS = {"GAMEHALL_JOINS_PER_MINUTE": "60", "GAMEHALL_DOGS_MAX_PRIVATE_SESSIONS": "20"}
MOST_TRIES = 5000


@contextmanager
def looping(attempt, until):
    """Enters once `attempt(number)` has given each of the statuses, and goes on meanwhile."""
    seen, stop = set(), Event()

    def loop():
        for number in range(MOST_TRIES):
            seen.add(attempt(number).status_code)
            if stop.wait(0.01):
                return

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(loop)
        try:
            wait_until(lambda: until <= seen)
            yield
        finally:
            stop.set()
        running.result()


def plays(owner):
    before = owner.dog()["pos"]
    owner.move("R" if before[0] < 5 else "L")
    return wait_until(lambda: owner.dog()["pos"] != before)


def watches(api, **place):
    with BareSocket(api.hall, SOCKET_PATH, {"watch": "map1", **place}) as socket:
        return socket.expect("state")[0]["players"]


def check_a_classmate_plays_beside_a_loop(loops_hall, hall):
    """In public, in a new room and in a hunt, each of which a big screen with no player shows."""
    api = Api(hall)
    night = ScriptedNight(api.hall, {"dogs": {"map": "map1", "seconds": 900}})
    anna = night.join("Anna")
    night.order("start", stage=night.keys[0])
    looper = Api(loops_hall)
    with looping(lambda number: looper.try_join(room=f"loop{number}"), until={503, 429}):
        for place in ({}, {"room": "ours"}, {"night": night.keys[0]}):
            owner = api.join("Anna", ticket=fetch_ticket(anna), **place)
            assert plays(owner)
            assert wait_until(lambda: watches(api, **place))  # noqa: B023
        assert api.http.get("/dogs/data/rooms/ours").is_success
