"""The hall's address, for a projector and at the end of the set-up."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gamehall.classes.membership import classes_of, told_apart
from gamehall.classes.views.teachers import for_teachers
from gamehall.hosting.views.superusers import for_superusers
from gamehall.web.invitations import invitation
from gamehall.web.node import this_node


@require_safe
@for_teachers
def join_screen(request: HttpRequest) -> HttpResponse:
    context = _address_of(request) | {"classes": told_apart(classes_of(request.user))}
    return render(request, "hosting/join.html", context)


@require_safe
@for_superusers
def first_device(request: HttpRequest) -> HttpResponse:
    return render(request, "hosting/devices.html", _address_of(request))


def _address_of(request: HttpRequest) -> dict[str, Any]:
    return {"address": invitation(request), "has_been_reached": bool(this_node.reached_at)}
