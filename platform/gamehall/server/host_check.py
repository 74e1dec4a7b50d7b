"""Refuses a request whose `Host` is a name that a stranger could own.

Any web page can point its own domain name at the hall's address, and then read the hall from its
visitor's browser (DNS rebinding). The `Host` header is the only sign of that.
"""

import logging
import socket
from contextlib import suppress
from functools import lru_cache
from threading import Thread

from django.conf import settings

from gamehall.config.hosts import is_answered, name_in
from gamehall.refusal import Refused
from gamehall.server.turning_away import turn_away
from gamehall.web import Scope, Send, header
from gamehall.web.origins import SHOWN_CHARS

logger = logging.getLogger(__name__)

HOSTS_REMEMBERED = 256


class HostCheck:
    def __init__(self) -> None:
        names = [*settings.HOST_NAMES, name_in(socket.gethostname())]
        self._is_answered = lru_cache(HOSTS_REMEMBERED)(lambda host: is_answered(host, names))
        self._full_name: str | None = None
        # DNS may take half a minute to give the machine's full name, so nothing waits for it.
        Thread(target=self._find_full_name, daemon=True).start()

    def passes(self, scope: Scope) -> bool:
        host = header(scope, b"host")
        return self._is_answered(host) or name_in(host) == self._full_name

    def _find_full_name(self) -> None:
        # Windows raises UnicodeError for a computer name that is not ASCII.
        with suppress(UnicodeError):
            self._full_name = name_in(socket.getfqdn())


async def refuse_host(scope: Scope, send: Send) -> None:
    refusal = Refused(
        "badHost",
        "This hall does not answer to %(name)s. If it should, add that name to "
        "GAMEHALL_ALLOWED_HOSTS.",
        name=name_in(header(scope, b"host"))[:SHOWN_CHARS],
    )
    logger.warning("Refused a host: %r", refusal.message)
    await turn_away(scope, send, refusal)
