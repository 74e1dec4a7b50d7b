"""Finds the ticket in a request to a mount, and leaves the body for the mount to read."""

from contextlib import suppress

import msgspec

from gamehall.web import Message, Receive

MAX_BODY_BYTES = 16 * 1024
"""Of a body that is searched for a ticket."""


class _Body(msgspec.Struct):
    ticket: str = ""


async def peek_at_ticket(receive: Receive) -> tuple[str, Receive]:
    """The ticket, or an empty one, and what takes the place of `receive`."""
    taken: list[Message] = []

    async def receive_again() -> Message:
        return taken.pop(0) if taken else await receive()

    body = b""
    while len(body) <= MAX_BODY_BYTES and (not taken or taken[-1].get("more_body")):
        taken.append(await receive())
        body += taken[-1].get("body", b"")
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(body[:MAX_BODY_BYTES], type=_Body).ticket, receive_again
    return "", receive_again
