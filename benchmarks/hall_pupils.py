"""What the benchmarks of a class share: pupils who do one thing at the same moment."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import httpx

from testkit.server import fetch_ticket, post_form

T = TypeVar("T")

PASSWORD = "plum-rocket-41"


def at_once(act: Callable[[httpx.Client, int], T], clients: list[httpx.Client]) -> list[T]:
    start = threading.Barrier(len(clients))

    def act_with_the_others(client: httpx.Client, number: int) -> T:
        start.wait()
        return act(client, number)

    with ThreadPoolExecutor(len(clients)) as pool:
        return list(pool.map(act_with_the_others, clients, range(len(clients))))


def sign_up(client: httpx.Client, username: str) -> Any:
    fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    return post_form(client, "/accounts/signup/", fields)


def log_in(client: httpx.Client, number: int) -> None:
    fields = {"username": f"pupil{number}", "password": PASSWORD}
    if (status := post_form(client, "/accounts/login/", fields).status_code) != 302:
        raise RuntimeError(f"A login got {status}.")


def make_accounts(hall: Any, count: int) -> None:
    """For `log_in`. One pupil signs up, and the others get a copy of the hash."""
    client = hall.client()
    fetch_ticket(client, "Pupil")
    sign_up(client, "pupil0")
    others = (
        "password, email, first_name, last_name, date_joined, is_active, is_staff, is_superuser"
    )
    for number in range(1, count):
        hall.sql(
            f"insert into auth_user (username, {others}) select ?, {others} from auth_user limit 1",
            f"pupil{number}",
        )


def at_the_login_page(hall: Any, count: int) -> list[httpx.Client]:
    clients = [hall.client() for _ in range(count)]
    for client in clients:
        client.get("/accounts/login/").raise_for_status()
    return clients
