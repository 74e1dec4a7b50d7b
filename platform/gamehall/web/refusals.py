"""The HTTP answer to a refusal."""

import logging
from collections.abc import Callable, Mapping

import msgspec
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.utils.translation import gettext

from gamehall.database import OUTAGES, is_row_gone
from gamehall.refusal import Refused, Unavailable
from gamehall.text import translated
from gamehall.web.asgi import Send, send_answer

logger = logging.getLogger(__name__)

PROBLEM_JSON = "application/problem+json"
"""RFC 9457. The hall's own scripts ask for it."""

REFUSAL_STATUS = {
    "unauthorized": 401,
    "invalidKey": 401,
    "banned": 403,
    "focused": 403,
    "forbidden": 403,
    "notFound": 404,
    "deletedMeanwhile": 409,
    "tooManyRequests": 429,
    "unavailable": 503,
}
UNAVAILABLE_LINE = "Answered 503 for %.200r: %.300s"


def status_of(code: str, own: Mapping[str, int] | None = None) -> int:
    """The HTTP status of a refusal's code. `own` adds the codes that only one game has."""
    return (own or {}).get(code) or REFUSAL_STATUS.get(code, 400)


def refusal_behind(error: BaseException | None) -> Refused | None:
    """What to tell a client of an error. None if the error is a fault of the hall's."""
    # Django takes any failure to save a session for a logout in another tab.
    while isinstance(error, SessionInterrupted | UpdateError):
        error = error.__context__
    if isinstance(error, OUTAGES):
        refusal = Unavailable("The database cannot be used right now. Try again shortly.")
        refusal.__cause__ = error
        return refusal
    if is_row_gone(error):
        logger.warning("A request was overtaken by a deletion: %r", error)
        return Refused("deletedMeanwhile", "That has just been deleted. Reload the page.")
    return error if isinstance(error, Refused) else None


def wants_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def refusal_response(request: HttpRequest, refusal: Refused) -> HttpResponse:
    """A page for a browser, JSON for a page's script, and the bare message for a program."""
    view = request.resolver_match and request.resolver_match.func
    refuse = getattr(view, "refuse", None)  # Set by `api_view`.
    response: HttpResponse = refuse(refusal) if refuse else _in_accepted_form(request, refusal)
    if refusal.retry_after_s:
        response["Retry-After"] = refusal.retry_after_s
    if response.status_code == 503:
        cause = refusal.__cause__ or refusal.message
        log_response(
            UNAVAILABLE_LINE,
            request.path,
            str(cause) or repr(cause),
            response=response,
            logger=logger,
            level="warning",
        )
    return response


def _in_accepted_form(request: HttpRequest, refusal: Refused) -> HttpResponse:
    status, accepted = status_of(refusal.code), request.headers.get("Accept", "")
    if PROBLEM_JSON in accepted:
        problem = {"code": refusal.code, "detail": translated(refusal), "status": status}
        return JsonResponse(problem, status=status, content_type=PROBLEM_JSON)
    if wants_page(request):
        return HttpResponse(_page(request, refusal), status=status)
    return HttpResponse(refusal.message, "text/plain; charset=utf-8", status)


def _page(request: HttpRequest, refusal: Refused) -> str:
    """Rendered without the request, whose context would ask a database that may be away."""
    context: dict[str, object] = {"message": translated(refusal)}
    if refusal.code != "banned":
        return render_to_string("hall/refusal.html", context)
    is_logged_in = request.session.accessed and SESSION_KEY in request.session
    context |= {"is_logged_in": is_logged_in, "csrf_token": get_token(request)}
    return render_to_string("hall/banned.html", context)


async def send_refusal(send: Send, refusal: Refused, own: Mapping[str, int] | None = None) -> None:
    """In JSON, for a request that is refused ahead of Django."""
    body = msgspec.json.encode({"code": refusal.code, "message": refusal.message})
    await send_answer(send, status_of(refusal.code, own), b"application/json", body)


class RefusalMiddleware:
    """Answers for a view that raised `Refused`, or that met a database outage.

    It is sync only, and comes last. Django then runs all middleware in one visit to the request's
    thread, where it would otherwise make two for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        is_blank = response.status_code == 405 and not response.content
        if is_blank and wants_page(request):
            # A form's address stays in the address bar, to be bookmarked, restored or shared.
            message = gettext("This address only takes a form, and has no page of its own.")
            response.content = render_to_string("hall/refusal.html", {"message": message})
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = refusal_behind(error)
        return refusal_response(request, refusal) if refusal else None
