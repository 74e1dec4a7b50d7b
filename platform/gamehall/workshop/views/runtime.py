"""The runtime's files that are not static. Their addresses change with their content."""

from csp.constants import NONE, WASM_UNSAFE_EVAL
from csp.decorators import csp
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from gamehall.workshop import runtime
from gamehall.workshop.simulators import find_game

for_good = cache_control(private=True, max_age=365 * 24 * 3600, immutable=True)


@require_safe
@for_good
@csp({"default-src": [NONE], "script-src": ["blob:", WASM_UNSAFE_EVAL], "worker-src": [NONE]})
def worker(request: HttpRequest) -> HttpResponse:
    """A worker takes its policy from its own script's response. This one has no network at all."""
    return HttpResponse(runtime.worker_script(), "text/javascript; charset=utf-8")


@require_safe
@for_good
def trials(request: HttpRequest) -> HttpResponse:
    return HttpResponse(runtime.trials_archive(), "application/zip")


@require_safe
@for_good
def rules(request: HttpRequest, label: str) -> HttpResponse:
    return HttpResponse(runtime.rules_archive(find_game(label)), "application/zip")
