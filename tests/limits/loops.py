"""The loops that one pupil may write, and a classmate at the same address who goes on meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from secrets import token_hex
from threading import Event

from chess_app.tests import driving as chess
from dogs.tests.client import Api
from dogs.tests.loops import plays
from maze.tests.loops import Pupil as Runner
from testkit.nights import ScriptedNight
from testkit.server import PROBED, Address, fetch_ticket, post_form
from testkit.waiting import wait_until

VARIABLES = PROBED | {
    "GAMEHALL_TRUSTED_PROXIES": "127.0.0.1",
    "GAMEHALL_REFUSAL_PAUSE_S": "0.005",
    # Smaller limits, which a loop reaches sooner.
    "GAMEHALL_JOINS_PER_MINUTE": "60",
    "GAMEHALL_DOGS_MAX_PRIVATE_SESSIONS": "50",
    "GAMEHALL_MAZE_ROOMS_PER_MINUTE": "60",
    "GAMEHALL_MAZE_MAX_PRIVATE_ROOMS": "50",
    "GAMEHALL_MAZE_MAX_PRIVATE_BOTS": "100",
    "GAMEHALL_CHESS_REVIEWS_PER_MINUTE": "60",
}
PASSWORD = "three tame badgers"
MOST_TRIES = 3000

_addresses = (f"192.0.2.{number}" for number in count(1))


class School(Address):
    """A hall as it is reached from one address. Each test has its own, and so its own rates."""

    def __init__(self, hall, address):
        self.port, self._address = hall.port, address

    def client(self, headers=(), **options):
        return super().client(
            headers={**dict(headers), "X-Forwarded-For": self._address}, **options
        )


class Looper:
    """Each method is one turn of a loop, and returns whether the hall took it."""

    def __init__(self, school, night, stack):
        self._school, self._night = school, night
        self._client, self._api = school.client(), Api(school)
        self._runner = Runner(school, stack)

    def dogs_joins(self):
        return self._api.try_join().is_success

    def dogs_rooms(self):
        return self._api.try_join(room=token_hex(4)).is_success

    def wrong_passwords(self):
        guess = {"username": "loopy", "password": "guess"}
        return post_form(self._client, "/accounts/login/", guess).status_code != 429

    def maze_rooms_full_of_bots(self):
        return self._runner.loop(1, size=3, bots=15) == ["in"]

    def maze_rooms(self):
        return self._runner.loop(1, size=3) == ["in"]

    def night_joins(self):
        with self._school.client() as stranger:
            return post_form(stranger, f"{self._night.path}join", {"name": "Loopy"}).is_redirect

    def pgn_uploads(self):
        return chess.upload(self._client, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *").is_redirect

    def games_and_reviews(self):
        return self._client.get(_short_game(self._client)).is_success


LOOPS = {name: 20 for name in vars(Looper) if not name.startswith("_")}
"""How often the hall has refused each before the classmate begins."""
# More than all logins that one address may try, so that refused ones must not count.
LOOPS["wrong_passwords"] = 410


def check_a_classmate_beside(loop, loops_node, classmates_node):
    address = next(_addresses)
    school = School(classmates_node, address)
    night = ScriptedNight(school, {"dogs": {"map": "map1", "seconds": 900}})
    anna, account = school.client(), _sign_up(school)
    with ExitStack() as stack:
        looper = Looper(School(loops_node, address), night, stack)
        with _looping(getattr(looper, loop), refusals=LOOPS[loop]):
            assert post_form(anna, "/accounts/login/", account).status_code == 302
            _play_dogs(school, anna, night)
            _play_the_maze(school, anna, stack)
            review = _short_game(anna)
            anna.get(review).raise_for_status()
            wait_until(lambda: chess.report(anna, review)["done"], every_s=0.2)


@contextmanager
def _looping(turn, refusals):
    """Enters once the loop has met that many refusals, and goes on meanwhile."""
    taken, stop = [], Event()

    def is_refused():
        return taken.count(False) >= refusals

    def run():
        while len(taken) < MOST_TRIES and not stop.wait(0.05 if is_refused() else 0):
            taken.append(turn())

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(run)
        try:
            wait_until(lambda: is_refused() or running.done())
            yield
            assert not running.done(), running.result()
        finally:
            stop.set()


def _sign_up(school):
    username = f"anna{token_hex(4)}"
    fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    client = school.client()
    fetch_ticket(client, "Anna")
    assert post_form(client, "/accounts/signup/", fields).status_code == 302
    return {"username": username, "password": PASSWORD}


def _play_dogs(school, client, night):
    assert post_form(client, f"{night.path}join").status_code == 302
    night.order("start", stage=night.keys[0]).raise_for_status()
    for place in ({}, {"room": token_hex(4)}, {"night": night.keys[0]}):
        assert plays(Api(school).join("Anna", ticket=fetch_ticket(client), **place))
    night.order("end").raise_for_status()


def _play_the_maze(school, client, stack):
    runner = Runner(school, stack)
    runner.client, runner.auth = client, {"ticket": fetch_ticket(client)}
    assert runner.can_play(runner.make_room(size=3, bots=1).raise_for_status().json()["code"])


def _short_game(client):
    """Returns the path of its review."""
    chess.begin(client, username="Anna").raise_for_status()
    client.post("/move", content="e2e4").raise_for_status()
    post_form(client, "/chess/resign").raise_for_status()
    return chess.state(client)["review"]
