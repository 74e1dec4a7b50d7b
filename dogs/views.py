from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from dogs.api import reference
from dogs.api.openapi import describe_api


@require_safe
def play(request: HttpRequest) -> HttpResponse:
    return render(request, "dogs/play.html")


@require_safe
@xframe_options_sameorigin
def watch(request: HttpRequest) -> HttpResponse:
    return render(request, "dogs/watch.html")


@require_safe
def openapi(request: HttpRequest) -> JsonResponse:
    return JsonResponse(describe_api())


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    api = describe_api()
    context = {
        "about": api["info"]["description"],
        "operations": reference.operations(api),
        "shapes": reference.shapes(api),
    }
    return render(request, "dogs/api.html", context)
