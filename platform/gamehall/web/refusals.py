"""The HTTP answer to a refusal."""

from collections.abc import Callable, Mapping

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from gamehall.database import OUTAGES
from gamehall.refusal import Refused, Unavailable
from gamehall.text import translated

PROBLEM_JSON = "application/problem+json"
"""RFC 9457. The hall's own scripts ask for it."""

REFUSAL_STATUS = {
    "banned": 403,
    "forbidden": 403,
    "notFound": 404,
    "tooManyRequests": 429,
    "unavailable": 503,
}


def status_of(code: str, own: Mapping[str, int] | None = None) -> int:
    """The HTTP status of a refusal's code. `own` adds the codes that only one game has."""
    return (own or {}).get(code) or REFUSAL_STATUS.get(code, 400)


def refusal_response(request: HttpRequest, refusal: Refused) -> HttpResponse:
    """A page for a browser, JSON for a page's script, and the bare message for a program."""
    status, accepted = status_of(refusal.code), request.headers.get("Accept", "")
    if PROBLEM_JSON in accepted:
        problem = {"code": refusal.code, "detail": translated(refusal), "status": status}
        return JsonResponse(problem, status=status, content_type=PROBLEM_JSON)
    if "text/html" in accepted:
        # Rendered without the request, whose context would ask a database that may be away.
        page = render_to_string("hall/refusal.html", {"message": translated(refusal)})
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
