import json
from pathlib import Path
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from dogs.api import reference
from dogs.api.openapi import describe_api
from dogs.options import current_options, rivals_towns
from dogs.pages.towns import edition_address, page_maps
from dogs.phrases import RIVALS_GOAL
from dogs.rules.session import DASH_MS
from gamehall.night.models import CODE_LETTERS

# A link to examples/dogs_bot.py, by which that file gets into the wheel.
EXAMPLE_BOT = Path(__file__).with_name("dogs_bot.py.txt")
BOTS_DEFAULT_SERVER = '"http://127.0.0.1:8080"'


@require_safe
def play(request: HttpRequest) -> HttpResponse:
    return _town_page(request, "dogs/play.html", dash_s=DASH_MS // 1000)


@require_safe
@xframe_options_sameorigin
def watch(request: HttpRequest) -> HttpResponse:
    return _town_page(request, "dogs/watch.html")


@require_safe
def rivals(request: HttpRequest) -> HttpResponse:
    return render(request, "dogs/rivals/play.html", _rivals_context())


@require_safe
@xframe_options_sameorigin
def watch_rivals(request: HttpRequest) -> HttpResponse:
    return render(request, "dogs/rivals/watch.html", _rivals_context())


@require_safe
def openapi(request: HttpRequest) -> JsonResponse:
    return JsonResponse(describe_api(rivals=_is_of_rivals(request)))


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    is_of_rivals = _is_of_rivals(request)
    api = describe_api(rivals=is_of_rivals)
    context = {
        "is_of_rivals": is_of_rivals,
        "openapi_url": reverse("dogs:openapi") + ("?mode=rivals" if is_of_rivals else ""),
        "about": api["info"]["description"],
        "operations": reference.operations(api),
        "map_id": next(iter(rivals_towns() if is_of_rivals else current_options().towns)),
        "shapes": reference.shapes(api),
    }
    return render(request, "dogs/api.html", context)


@require_safe
def example_bot(request: HttpRequest) -> HttpResponse:
    """The example, with this hall as its default server."""
    server = json.dumps(f"{request.scheme}://{request.get_host()}")
    source = EXAMPLE_BOT.read_text("utf-8").replace(BOTS_DEFAULT_SERVER, server)
    headers = {"Content-Disposition": 'attachment; filename="dogs_bot.py"'}
    return HttpResponse(source, "text/x-python; charset=utf-8", headers=headers)


def _is_of_rivals(request: HttpRequest) -> bool:
    return request.GET.get("mode") == "rivals"


def _rivals_context() -> dict[str, Any]:
    maps = [json.loads(town.map_json) for town in rivals_towns().values()]
    return {"maps": maps, "goal": RIVALS_GOAL, "code_letters": CODE_LETTERS}


def _town_page(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    if address := edition_address(request):
        return redirect(address)
    return render(request, template, {"maps": page_maps(request), **context})
