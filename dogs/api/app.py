"""Finds a request's route, and turns what it returns or raises into an answer."""

import logging

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from msgspec.json import encode

from dogs.api.routes import MAP_PREFIX, PREFIX, ROUTES, Route
from dogs.options import current_options
from dogs.wire import Error
from gamehall.database import OUTAGES
from gamehall.refusal import Refused, Unavailable
from gamehall.web import REFUSAL_STATUS, Receive, Scope, Send

logger = logging.getLogger(__name__)

STATUSES = REFUSAL_STATUS | {
    "invalidToken": 401,
    "unknownToken": 401,
    "invalidTicket": 403,
    "notInHunt": 403,
    "notInGame": 403,
    "roomClosed": 403,
    "mapNotFound": 404,
    "huntOver": 404,
    "stageOver": 404,
    "invalidMethod": 405,
    "roomElsewhere": 409,
    "sideFull": 409,
    "gameFull": 409,
    "sidesFixed": 409,
    "levelFixed": 409,
    "notSeated": 409,
    "tooLarge": 413,
    "serverError": 500,
    "sessionFull": 503,
}

_JSON = (b"content-type", b"application/json")
_NO_CACHE = (b"cache-control", b"no-cache")
_MAP, _TICK = ROUTES[MAP_PREFIX + "{id}"], ROUTES[f"{PREFIX}/game/tick"]


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    status, method, headers = 200, scope["method"], [_JSON, _NO_CACHE]
    try:
        route = ROUTES.get(scope["path"]) or _map_route(scope["path"])
        if route is _TICK and current_options().tick_ms:
            raise Refused("badRequest", "Invalid endpoint: the clock runs by itself")
        if method not in route.methods:
            allowed = ", ".join(route.methods)
            headers.append((b"allow", allowed.encode()))
            raise Refused("invalidMethod", "Only %(methods)s is expected", methods=allowed)
        body = await route.handler(scope, receive)
    except Exception as error:
        refusal = _as_refusal(error)
        status = STATUSES.get(refusal.code, 400)
        body = encode(Error(refusal.code, refusal.message))
        if refusal.retry_after_s:
            headers.append((b"retry-after", b"%d" % refusal.retry_after_s))
    headers.append((b"content-length", b"%d" % len(body)))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": b"" if method == "HEAD" else body})


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    """The view for `/api/` itself, and for a version of the API that this is not."""
    body = encode(Error("badRequest", "Invalid endpoint"))
    return HttpResponse(body, "application/json", 400, headers={"Cache-Control": "no-cache"})


def _map_route(path: str) -> Route:
    map_id = path.removeprefix(MAP_PREFIX)
    if map_id != path and map_id and ("/" not in map_id or map_id in current_options().towns):
        return _MAP
    raise Refused("badRequest", "Invalid endpoint")


def _as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, OUTAGES):
        return Unavailable()
    logger.error("A dogs request failed", exc_info=error)
    return Refused("serverError", "The server failed to handle that")
