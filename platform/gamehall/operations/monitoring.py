"""`/healthz` and `/metrics`."""

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CollectorRegistry, Gauge, ProcessCollector, generate_latest

from gamehall.identity.sessions import SessionStore
from gamehall.live import rooms
from gamehall.operations.status import read_status
from gamehall.refusal import Refused, Unavailable
from gamehall.web.node import this_node


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 while this node can serve. The last two steps raise if the database or Redis fails."""
    if this_node.stopping:
        raise Unavailable("This node is stopping.")
    _try_a_write()
    async_to_sync(rooms.list)()
    return HttpResponse("ok\n", "text/plain")


@transaction.atomic
def _try_a_write() -> None:
    """A database that is locked, full or read-only can still be read."""
    session = SessionStore()
    session.create()
    session.delete()


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    has_token = settings.METRICS_TOKEN and constant_time_compare(
        request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"
    )
    if not (has_token or request.user.is_staff):
        raise Refused("forbidden", "Metrics are for staff, or for GAMEHALL_METRICS_TOKEN.")
    status = async_to_sync(read_status)()
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    playing = Gauge("gamehall_playing", "People in a game", ["game"], registry=registry)
    gauges = dict(status.gauges)
    for each in status.games:
        playing.labels(each.game.label).set(each.playing)
        gauges |= {f"{each.game.label}_{name}": value for name, value in each.gauges.items()}
    for name, value in gauges.items():
        Gauge(f"gamehall_{name}", name.replace("_", " "), registry=registry).set(value)
    return HttpResponse(generate_latest(registry), "text/plain; version=0.0.4; charset=utf-8")
