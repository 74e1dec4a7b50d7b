"""Reads the parts of a request."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec

from gamehall.refusal import Refused
from gamehall.web import Receive, Scope, header

MAX_BODY_BYTES = 16 * 1024
JSON = "application/json"

T = TypeVar("T")


def bearer_token(scope: Scope) -> str:
    value = header(scope, b"authorization")
    return value[7:] if value[:7].lower() == "bearer " else ""


async def read_body(scope: Scope, receive: Receive, decode: Callable[[bytes], T]) -> T:
    body, more = b"", True
    while more:
        message = await receive()
        body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MAX_BODY_BYTES:
            raise Refused("tooLarge", "A body may hold 16 KiB")
    content_type = header(scope, b"content-type")
    if content_type != JSON and content_type.partition(";")[0].strip().lower() != JSON:
        raise Refused("invalidArgument", "Content-Type must be application/json")
    try:
        return decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(
            "invalidArgument", "Failed to parse the request: %(cause)s", cause=str(error)
        ) from error


def read_query(scope: Scope, kind: type[T]) -> T:
    fields = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    # Numbers are plain digits: msgspec's lax mode would also take `1e2` and `1.0`.
    values = {k: int(v) if v.isascii() and v.isdecimal() and len(v) < 20 else v for k, v in fields}
    try:
        return msgspec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise Refused(
            "invalidArgument", "Failed to parse the query: %(cause)s", cause=str(error)
        ) from error
