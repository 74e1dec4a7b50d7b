"""What HTTP and socket endpoints share: the same-site guard, and the answer to a refusal."""

from collections.abc import Awaitable, Callable, MutableMapping
from functools import wraps
from typing import Any, TypeVar, cast

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt

from gamehall.database import OUTAGES
from gamehall.refusal import Refused, Unavailable

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
AsgiApp = Callable[[Scope, Receive, Send], Awaitable[None]]
View = TypeVar("View", bound=Callable[..., Any])

REFUSAL_STATUS = {
    "banned": 403,
    "forbidden": 403,
    "notFound": 404,
    "tooManyRequests": 429,
    "unavailable": 503,
}


def client_address(scope: Scope) -> str:
    """The address that rate limits count. In a Django view it is `META["REMOTE_ADDR"]`."""
    client = scope.get("client")
    return client[0] if client else ""


def is_foreign_origin(origin: str | None, host: str) -> bool:
    """Whether a browser sent this from another site. Bots send no `Origin`, and are welcome."""
    return origin is not None and origin.partition("://")[2].lower() != host.lower()


async def send_answer(send: Send, status: int, content_type: bytes, body: bytes) -> None:
    headers = [(b"content-type", content_type), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def same_site_only(view: View) -> View:
    """Let a view take POSTs without a CSRF token, unless a browser sent them from another site."""

    def check(request: HttpRequest) -> None:
        site = request.headers.get("Sec-Fetch-Site", "none")
        if request.method not in ("GET", "HEAD") and (
            site not in ("same-origin", "none")
            or is_foreign_origin(request.headers.get("Origin"), request.get_host())
        ):
            raise Refused("forbidden", "This request came from another site.")

    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        check(request)
        return view(request, *args, **kwargs)

    async def aguarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return await guarded(request, *args, **kwargs)

    return cast(View, csrf_exempt(wraps(view)(aguarded if iscoroutinefunction(view) else guarded)))


def refusal_response(request: HttpRequest, refusal: Refused) -> HttpResponse:
    """A page for a browser, and the bare message for a program."""
    status = REFUSAL_STATUS.get(refusal.code, 400)
    if "text/html" in request.headers.get("Accept", ""):
        # Rendered without the request, whose context would ask a database that may be away.
        page = render_to_string("hall/refusal.html", {"message": refusal.message})
        return HttpResponse(page, status=status)
    return HttpResponse(refusal.message, "text/plain; charset=utf-8", status)


class RefusalMiddleware:
    """Answers for a view that raised `Refused`, or that met a database outage.

    It is sync only, and comes last. Django then runs all middleware in one visit to the request's
    thread, where it would otherwise make two for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OUTAGES):
            error = Unavailable("The database cannot be used right now. Try again shortly.")
        return refusal_response(request, error) if isinstance(error, Refused) else None
