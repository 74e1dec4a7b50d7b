"""Sends a request, and has a rival overtake it at a step of the test's choice."""

import socket
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from secrets import token_hex

import httpx

from testkit.server import ROOT, csrf_token, post_form

FLAGS = ("--tick-period", 0, "--no-randomize-spawn-points")
VARIABLES = {
    "DJANGO_SETTINGS_MODULE": "tests.races.settings",
    "PYTHONPATH": str(ROOT),
    "GAMEHALL_TRUSTED_PROXIES": "127.0.0.1",
}
BLOCKED_AFTER_S = 0.2
"""A rival that takes longer may be waiting for a lock of the paused request, so both run on."""

_addresses = (f"2001:db8:{number:x}::1" for number in count(1))


class Pupil:
    """A guest whose name nothing else holds. The address spares them the others' rate limits."""

    def __init__(self, hall):
        self.hall, self.name = hall, f"p{token_hex(6)}"
        self.client = hall.client(headers={"X-Forwarded-For": next(_addresses)})
        answer = self.post("/hall/ticket", name=self.name).json()
        self.id, self.ticket = answer["player"], answer["ticket"]

    def post(self, path, **fields):
        answer = post_form(self.client, path, fields)
        assert not answer.is_error, answer.text
        return answer


@dataclass
class Order:
    """A request to race. `options` go to httpx."""

    path: str
    options: dict = field(default_factory=dict)
    method: str = "POST"
    sender: object = None
    """A client, if the pupil does not send it."""
    outcome: object = None
    """A function that reads what the request changes. Who overtakes whom must not matter to it."""
    deletion: "Order | None" = None
    """What deletes the thing that it works on, if that is not the pupil's own data."""

    def changing(self, hall, query, *parameters):
        """The same request, whose outcome is these rows."""
        return replace(self, outcome=lambda: hall.sql(query, *parameters))

    def prepare(self, pupil):
        """A function that sends it with today's cookies, as a second tap or another tab does."""
        source = self.sender or pupil.client
        headers = {**source.headers, "X-CSRFToken": csrf_token(source)}
        cookies = httpx.Cookies(source.cookies)

        def send(**more_headers):
            with pupil.hall.client(cookies=cookies, headers=headers | more_headers) as client:
                return client.request(self.method, self.path, **self.options)

        return send


def form(path, **fields):
    return Order(path, {"data": fields})


def trace(send):
    """The answer, its steps and the tables that it wrote to, if a Django view gave it."""
    answer = send(**{"X-Pause": "0 0"})
    steps, tables = answer.headers.get("X-Steps", ""), answer.headers.get("X-Wrote", "")
    return answer, steps, set(tables.split())


def overtake(send, rival, step):
    """Both answers. With step 0, the two simply start together."""
    with ThreadPoolExecutor(2) as pool, socket.create_server(("127.0.0.1", 0)) as listener:
        first = pool.submit(send, **{"X-Pause": f"{step} {listener.getsockname()[1]}"})
        listener.settimeout(0.01)
        paused = None
        while step and not paused and not first.done():
            with suppress(TimeoutError):
                paused, _ = listener.accept()
        second = pool.submit(rival)
        if paused:
            with paused:
                wait([second], BLOCKED_AFTER_S)
        listener.close()
        return first.result(), second.result()
