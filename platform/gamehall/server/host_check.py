"""Refuses a request whose `Host` is a name that a stranger could own.

Any web page can point its own domain name at the hall's address, and then read the hall from its
visitor's browser (DNS rebinding). The `Host` header is the only sign of that.
"""

import io
import logging
import socket
from contextlib import suppress
from functools import lru_cache
from threading import Thread

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import translation

from gamehall.config.hosts import is_answered, name_in
from gamehall.languages.choice import language_of
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import Scope, Send, header, send_answer
from gamehall.web.origins import SHOWN_CHARS
from gamehall.web.refusals import send_refusal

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
    """A page for a browser, JSON for a program, and a failed handshake for a socket."""
    refusal = Refused(
        "badHost",
        "This hall does not answer to %(name)s. If it should, add that name to "
        "GAMEHALL_ALLOWED_HOSTS.",
        name=name_in(header(scope, b"host"))[:SHOWN_CHARS],
    )
    logger.warning("Refused a host: %r", refusal.message)
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    elif "text/html" in header(scope, b"accept"):
        request = ASGIRequest(scope, io.BytesIO())
        with translation.override(language_of(request)):
            page = render_to_string("hall/wrong_host.html", {"message": translated(refusal)})
        await send_answer(send, 400, b"text/html; charset=utf-8", page.encode())
    else:
        await send_refusal(send, refusal)
