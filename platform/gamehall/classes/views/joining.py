"""A class's join code, and the page on which a pupil of another class types it."""

from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.classes.enrolment import add_pupil
from gamehall.classes.join_codes import class_with_code, close_class, code_of, open_class
from gamehall.classes.membership import teachers_of
from gamehall.classes.models import Classroom, Pupil
from gamehall.classes.views.pupils import tell_of_new_name
from gamehall.classes.views.teachers import for_teachers
from gamehall.identity.players import allowed_player, refuse_if_outdated
from gamehall.limits import RateLimit
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import status_of
from gamehall.web.invitations import invitation

TRIES_OF_ONE_PUPIL = RateLimit("join codes", per_minute=10)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def invite(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """A POST opens the class, or with `close` ends its code."""
    if request.method == "POST":
        (close_class if "close" in request.POST else open_class)(classroom)
        return redirect("classes:invite", classroom.pk)
    context = {
        "classroom": classroom,
        "code": code_of(classroom),
        "address": invitation(request, reverse("classes:enter")),
        "guests": classroom.players().exclude(pupil__home=classroom).order_by("name"),
    }
    return render(request, "classes/invite.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def enter(request: HttpRequest) -> HttpResponse:
    """A GET with a `code` says whose class that is, and a POST joins it."""
    pupil = Pupil.objects.filter(player=allowed_player(request)).first()
    if pupil is None:
        raise Refused(
            "forbidden", "Only pupils can join a class. Log in with your card, or ask for one."
        )
    refuse_if_outdated(request, pupil.player)
    code = (request.POST if request.method == "POST" else request.GET).get("code", "")[:40]
    context: dict[str, Any] = {"code": code}
    try:
        if code or request.method == "POST":
            async_to_sync(TRIES_OF_ONE_PUPIL.spend)(str(pupil.pk))
            classroom = class_with_code(code)
            if request.method == "POST" or pupil.classes.contains(classroom):
                return _join(request, pupil, classroom)
            context |= {"classroom": classroom, "teachers": teachers_of(classroom)}
    except Refused as refusal:
        context["problem"] = translated(refusal)
        return render(request, "classes/enter.html", context, status=status_of(refusal.code))
    return render(request, "classes/enter.html", context)


def _join(request: HttpRequest, pupil: Pupil, classroom: Classroom) -> HttpResponse:
    name = pupil.player.name
    if request.method == "POST":
        add_pupil(pupil, classroom)
    messages.success(request, _("You are in %(name)s now.") % {"name": classroom.name})
    tell_of_new_name(request, pupil, name)
    return redirect("lobby")
