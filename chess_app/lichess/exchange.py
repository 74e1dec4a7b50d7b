"""One request, and its answer."""

from io import BytesIO
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.http.multipartparser import MultiPartParserError

from gamehall.access.credentials import bearer_in
from gamehall.database import in_database
from gamehall.identity.keys import find_key
from gamehall.identity.models import Player
from gamehall.identity.players import refuse_if_banned
from gamehall.identity.tickets import Ticket, caller_with
from gamehall.limits import Caller
from gamehall.refusal import Refused
from gamehall.web import Receive, Scope, Send, client_address
from gamehall.web.asgi import header

MAX_BODY_BYTES = 16 * 1024
_UNSET = (None, "")
_UNREADABLE = (
    msgspec.DecodeError,
    BadRequest,
    MultiPartParserError,
    SuspiciousOperation,
    UnicodeError,
    RecursionError,
)

T = TypeVar("T")


class Invalid(Refused):
    """Only programs read this API, so these messages have no translation."""

    def __init__(self, message: str, code: str = "invalidArgument") -> None:
        super().__init__(code, message)


class Exchange:
    player: Player
    ticket: Ticket
    """Both are set by `authenticate`."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.scope, self.receive, self.send = scope, receive, send
        self.body = b""
        self.is_answered = False

    @property
    def caller(self) -> Caller:
        return caller_with(self.ticket, client_address(self.scope))

    @property
    def origin(self) -> str:
        return f"{self.scope['scheme']}://{header(self.scope, b'host')}"

    async def read_body(self) -> None:
        more = True
        while more:
            message = await self.receive()
            if message["type"] == "http.disconnect":
                raise Invalid("The request broke off.")
            self.body, more = self.body + message.get("body", b""), message.get("more_body", False)
            if len(self.body) > MAX_BODY_BYTES:
                raise Invalid("A body may hold 16 KiB.")

    async def authenticate(self) -> None:
        secret = bearer_in(header(self.scope, b"authorization"))
        if not secret:
            raise Invalid("Send a key from /profile/ as `Authorization: Bearer`.", "unauthorized")
        key = await in_database(find_key, secret)
        refuse_if_banned(key.player)
        self.player, self.ticket = key.player, Ticket.of(key.player, key_id=key.pk)

    def parameters(self, kind: type[T]) -> T:
        """From the query, and a form or JSON. One that is null or empty is not set."""
        try:
            fields = {name: value for name, value in self._fields().items() if value not in _UNSET}
            return msgspec.convert(fields, kind, strict=False)
        except _UNREADABLE as error:
            raise Invalid(f"The parameters cannot be read: {error}") from error

    async def begin(self, status: int, headers: dict[str, str]) -> None:
        self.is_answered = True
        all_headers = {"cache-control": "no-store", **headers}
        encoded = [(name.encode(), value.encode()) for name, value in all_headers.items()]
        await self.send({"type": "http.response.start", "status": status, "headers": encoded})

    async def answer(
        self, body: bytes, content_type: str, status: int = 200, retry_after_s: int | None = None
    ) -> None:
        headers = {"content-type": content_type, "content-length": str(len(body))}
        if retry_after_s:
            headers["retry-after"] = str(retry_after_s)
        await self.begin(status, headers)
        await self.send({"type": "http.response.body", "body": body})

    async def answer_json(
        self, data: object, status: int = 200, retry_after_s: int | None = None
    ) -> None:
        await self.answer(msgspec.json.encode(data), "application/json", status, retry_after_s)

    def _fields(self) -> dict[str, Any]:
        request = ASGIRequest(self.scope, BytesIO(self.body))
        if request.content_type != "application/json" or not self.body:
            return request.GET.dict() | request.POST.dict()
        fields = request.GET.dict() | msgspec.json.decode(self.body, type=dict[str, Any])
        if isinstance(clock := fields.get("clock"), dict):
            fields |= {f"clock.{name}": value for name, value in clock.items()}
        return fields
