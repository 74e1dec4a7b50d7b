"""A class's join screen with its login codes, and the page on which a pupil types one."""

from asgiref.sync import async_to_sync
from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.classes.importing import pupils_of
from gamehall.classes.login_codes import arrivals_of, give_codes, redeem, take_back
from gamehall.classes.membership import in_care_of
from gamehall.classes.models import Classroom
from gamehall.classes.views.teachers import for_teachers
from gamehall.limits import RateLimit
from gamehall.limits.rates import TooMany
from gamehall.text import translated
from gamehall.web.invitations import invitation

# A code is short, so every try counts, and before it is looked up. The narrowest share goes first,
# so that a try which it refuses costs the class nothing.
TRIES_IN_ONE_BROWSER = RateLimit("login codes in this browser", per_minute=10)
TRIES_FROM_ONE_ADDRESS = RateLimit("login codes from here", per_minute=100)
TRIES_IN_THE_HALL = RateLimit("login codes", per_minute=300)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def join_screen(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """A POST gives codes: to the pupil in `take_back`, or to all who are not in."""
    everyone = pupils_of(classroom)
    pupils = in_care_of(request.user, everyone)
    if request.method != "POST":
        arrivals, address = arrivals_of(pupils), invitation(request, reverse("classes:code"))
        context = {"classroom": classroom, "arrivals": arrivals, "address": address}
        context["others"] = [pupil.player.name for pupil in everyone if pupil not in pupils]
        return render(request, "classes/join.html", context)
    if "take_back" not in request.POST:
        give_codes([arrival.pupil for arrival in arrivals_of(pupils) if not arrival.is_in])
    for pupil in pupils:
        if str(pupil.pk) == request.POST.get("take_back"):
            take_back(pupil)
    return redirect("classes:join", classroom.pk)


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def log_in_by_code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/code.html")
    try:
        async_to_sync(_count_try)(request)
    except TooMany as refusal:
        return render(request, "classes/code.html", {"problem": translated(refusal)}, status=429)
    user = redeem(request.POST.get("code", ""))
    if user is None:
        return render(request, "classes/code.html", {"is_void": True}, status=403)
    auth.login(request, user)
    return redirect(reverse("guest-history", query={"next": reverse("lobby")}))


async def _count_try(request: HttpRequest) -> None:
    await TRIES_IN_ONE_BROWSER.spend(request.META.get("CSRF_COOKIE", ""))
    await TRIES_FROM_ONE_ADDRESS.spend(request.META["REMOTE_ADDR"])
    await TRIES_IN_THE_HALL.spend("all")
