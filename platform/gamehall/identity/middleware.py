"""Lets the limits, which know no players, ask a request for its caller."""

from collections.abc import Callable
from functools import cache, partial

from django.http import HttpRequest, HttpResponse

from gamehall.identity.players import find_player
from gamehall.identity.tickets import Ticket, caller_with
from gamehall.limits import Caller


def _find_caller(request: HttpRequest) -> Caller:
    player = find_player(request)
    return caller_with(Ticket.of(player) if player else None, request.META["REMOTE_ADDR"])


class CallerMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        request.find_caller = cache(partial(_find_caller, request))  # type: ignore[attr-defined]
        return self._get_response(request)
