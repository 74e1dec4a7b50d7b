"""The teacher's control, and the one question of a pupil's page."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import is_valid_path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.access.focus import Target, allowances, open_in_focus
from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import for_teachers
from gamehall.focus.changes import end_focus, extend_focus, start_focus
from gamehall.focus.control import EXTEND_BY_MINUTES, describe_status
from gamehall.focus.forms import FocusForm
from gamehall.web import unknown_action

MOST_LINKS = 50
"""As in static/focus/pupil.js. A page's further links stay as they are."""


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def control(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The control's script posts here from any page, and gets the new status."""
    if request.method != "POST":
        return render(request, "focus/page.html", {"classroom": classroom})
    seen = request.POST.get("seen", "")
    match request.POST.get("action"):
        case "start":
            start_focus(classroom, **FocusForm(classroom, request.POST).checked())
        case "extend":
            extend_focus(classroom, EXTEND_BY_MINUTES, seen=seen)
        case "end":
            end_focus(classroom, seen=seen)
        case _:
            raise unknown_action()
    return render(request, "focus/status.html", describe_status(classroom))


@require_safe
@for_teachers
def status(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return render(request, "focus/status.html", describe_status(classroom))


@open_in_focus
@require_safe
@never_cache
def may_stay(request: HttpRequest) -> JsonResponse:
    """Whether a page's `path` is part of the focus, and which of its `link`s would be refused."""
    allowance = allowances.of_account(request.user.pk)
    if allowance is None:
        return JsonResponse({"mayStay": True, "shut": []})
    links = filter(is_valid_path, request.GET.getlist("link")[:MOST_LINKS])
    shut = [path for path in links if not allowance.allows(Target.of_page(path))]
    here = Target.of_page(request.GET.get("path", ""))
    return JsonResponse({"mayStay": allowance.is_about(here), "shut": shut})
