"""Refuses a client to whom the hall serves nothing at all, not even a stylesheet."""

import io

from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import translation

from gamehall.languages.choice import language_of
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import Scope, Send, header, send_answer, status_of
from gamehall.web.refusals import send_refusal


async def turn_away(scope: Scope, send: Send, refusal: Refused) -> None:
    """A page for a browser, JSON for a program, and a failed handshake for a socket."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
    elif "text/html" in header(scope, b"accept"):
        with translation.override(language_of(ASGIRequest(scope, io.BytesIO()))):
            context = {"message": translated(refusal), "code": refusal.code}
            page = render_to_string("hall/turned_away.html", context)
        await send_answer(send, status_of(refusal.code), b"text/html; charset=utf-8", page.encode())
    else:
        await send_refusal(send, refusal)
