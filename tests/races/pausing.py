"""Middleware for a test's server, which stops a request between two of its SQL statements.

A request with `X-Pause: 3 PORT` connects to that port on loopback before its step number 3, and
goes on when the connection closes. Its answer's `X-Steps` has an `r` for each step that read
and a `w` for each that wrote or began a transaction. `X-Wrote` names the tables that it wrote to.
"""

import socket
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.db.backends.signals import connection_created
from django.dispatch import receiver

from tests.races.statements import tables_written_by


@dataclass
class Run:
    pause_at: int
    port: int
    steps: str = ""
    wrote: set = field(default_factory=set)


_run = ContextVar("run", default=None)


def middleware(get_response):
    def answer(request):
        if "X-Pause" not in request.headers:
            return get_response(request)
        run = Run(*map(int, request.headers["X-Pause"].split()))
        _run.set(run)
        response = get_response(request)
        # Tasks that the request has started keep its context, and must not stop.
        run.pause_at = -1
        response["X-Steps"], response["X-Wrote"] = run.steps, " ".join(run.wrote)
        return response

    return answer


def _pause(port):
    # A write that the request left to the hall's writer may come when the test no longer listens.
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)) as test:
        test.recv(1)


def _step(execute, sql, parameters, many, context):
    connection = context["connection"]
    if run := _run.get():
        run.wrote.update(tables_written_by(sql))
        # On SQLite nobody else can write during a transaction, so PostgreSQL gets those steps.
        is_step = connection.in_atomic_block == (connection.vendor == "postgresql")
        if is_step and "SAVEPOINT" not in sql:
            run.steps += "r" if sql.startswith("SELECT") else "w"
            if len(run.steps) == run.pause_at:
                _pause(run.port)
    return execute(sql, parameters, many, context)


@receiver(connection_created)
def _watch(connection, **_):
    if _step not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _step)
