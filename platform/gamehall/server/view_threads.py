"""The threads in which Django runs views.

Django would start one for each request, and keep it until the last byte of the answer is sent. So
every open stream would hold a thread and its database connection, and every request would open one.
"""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import close_old_connections, connections

P = ParamSpec("P")
T = TypeVar("T")

MAX_IDLE = 8

_idle: list[ThreadPoolExecutor] = []


class ViewThread(Executor):
    """One request's executor. It borrows a thread when it has work, and keeps it until told."""

    def __init__(self) -> None:
        self._thread: ThreadPoolExecutor | None = None

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if self._thread is None:
            self._thread = _idle.pop() if _idle else ThreadPoolExecutor(1, "view")
        return self._thread.submit(fn, *args, **kwargs)

    def give_back(self) -> None:
        """The thread is free once its work is done. A view goes on after its client has left."""
        thread, self._thread = self._thread, None
        if thread is not None:
            thread.submit(_become_idle, thread)


def _become_idle(thread: ThreadPoolExecutor) -> None:
    if len(_idle) < MAX_IDLE:
        close_old_connections()
        _idle.append(thread)
    else:
        connections.close_all()
        thread.shutdown(wait=False)
