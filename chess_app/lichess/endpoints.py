"""What all views of this API share: who calls, the parameters, and the form of an answer."""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any, TypeVar

import msgspec
from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.multipartparser import MultiPartParserError
from django.utils import translation
from django.views.decorators.cache import cache_control

from gamehall.identity.models import Player
from gamehall.identity.players import key_of, refuse_if_banned
from gamehall.refusal import Refused
from gamehall.web import REFUSAL_STATUS, api_view

MAX_BODY_BYTES = 16 * 1024
STATUSES = REFUSAL_STATUS | {"banned": 401, "forbidden": 404}
_UNSET = (None, "")

T = TypeVar("T")
View = Callable[..., HttpResponseBase]


class Invalid(Refused):
    """Only programs read this API, so these messages have no translation."""

    def __init__(self, message: str, code: str = "invalidArgument") -> None:
        super().__init__(code, message)


def endpoint(*methods: str, needs_key: bool = True) -> Callable[[Callable[..., Any]], View]:
    """For a function, async or not, that returns a response, its JSON, or nothing for "ok"."""

    def make_view(handler: Callable[..., Any]) -> View:
        @api_view(_refuse, needs_key=needs_key)
        @cache_control(no_store=True)
        @wraps(handler)
        def view(request: HttpRequest, **parts: str) -> HttpResponseBase:
            if request.method not in methods:
                raise Invalid(f"This path takes no {request.method}.", "notFound")
            if len(request.body) > MAX_BODY_BYTES:
                raise Invalid("A body may hold 16 KiB.")
            if needs_key:
                refuse_if_banned(player_of(request))
            handle = async_to_sync(handler) if iscoroutinefunction(handler) else handler
            with translation.override("en"):
                answer = handle(request, **parts)
            if isinstance(answer, HttpResponseBase):
                return answer
            return json_response({"ok": True} if answer is None else answer)

        return view

    return make_view


def player_of(request: HttpRequest) -> Player:
    key = key_of(request)
    if key is None:
        raise Invalid("Send a key from /profile/ as `Authorization: Bearer`.", "unauthorized")
    return key.player


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def parameters(request: HttpRequest, kind: type[T]) -> T:
    """From the query, and a form or JSON. One that is null or empty is not set."""
    try:
        fields = {name: value for name, value in _fields(request).items() if value not in _UNSET}
        return msgspec.convert(fields, kind, strict=False)
    except (msgspec.DecodeError, MultiPartParserError, UnicodeError, RecursionError) as error:
        raise Invalid(f"The parameters cannot be read: {error}") from error


def json_response(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), "application/json", status)


def ndjson_response(lines: Iterable[object]) -> HttpResponse:
    return HttpResponse(msgspec.json.Encoder().encode_lines(lines), "application/x-ndjson")


def _refuse(refusal: Refused) -> HttpResponse:
    return json_response({"error": refusal.message}, STATUSES.get(refusal.code, 400))


def _fields(request: HttpRequest) -> dict[str, Any]:
    if request.content_type != "application/json" or not request.body:
        return request.GET.dict() | request.POST.dict()
    fields = request.GET.dict() | msgspec.json.decode(request.body, type=dict[str, Any])
    if isinstance(clock := fields.get("clock"), dict):
        fields |= {f"clock.{name}": value for name, value in clock.items()}
    return fields
