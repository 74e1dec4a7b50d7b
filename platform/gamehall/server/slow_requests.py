"""Limits on requests that are still arriving. Neither server has any of its own."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

from django.conf import settings

MAX_ARRIVING = 2000
MAX_HEAD_BYTES = 16 * 1024


class SlowRequestGuard:
    """When too many are arriving, the oldest goes, so a flood cannot keep a prompt client out."""

    def __init__(self) -> None:
        self._arriving: OrderedDict[Hashable, tuple[float, Callable[[], None]]] = OrderedDict()

    def begin(self, connection: Hashable, abort: Callable[[], None]) -> None:
        """Start a connection's clock, unless it runs already."""
        if connection not in self._arriving:
            self._arriving[connection] = time.monotonic() + settings.REQUEST_ARRIVAL_S, abort
            if len(self._arriving) > MAX_ARRIVING:
                self._drop_oldest()

    def end(self, connection: Hashable) -> None:
        self._arriving.pop(connection, None)

    async def drop_overdue(self) -> None:
        while self._arriving and next(iter(self._arriving.values()))[0] < time.monotonic():
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        _, (_, abort) = self._arriving.popitem(last=False)
        abort()


slow_request_guard = SlowRequestGuard()
