"""The question after a login: is what this browser played as a guest yours?"""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.identity.models import Player
from gamehall.identity.players import find_guest
from gamehall.pages.navigation import way_back
from gamehall.personal_data.merging import give_to_account, has_history

DECLINED_KEY = "guest_declined"
RESULTS_SHOWN = 5


def guest_to_ask_about(request: HttpRequest) -> Player | None:
    if not request.user.is_authenticated or request.session.get(DECLINED_KEY):
        return None
    guest = find_guest(request)
    return guest if guest and not guest.banned and has_history(guest) else None


def by_way_of_the_question(request: HttpRequest, url: str) -> str:
    """Where to send someone who has just logged in and is on their way to `url`."""
    return reverse("guest-history", query={"next": url}) if guest_to_ask_about(request) else url


@receiver(user_logged_in)
def take_name_along(request: HttpRequest, user: User, **_: Any) -> None:
    """An account that has never played takes over a guest who has only a name."""
    guest = find_guest(request)
    if guest and not (guest.banned or hasattr(user, "player") or has_history(guest)):
        give_to_account(guest, user.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ask_about_history(request: HttpRequest) -> HttpResponse:
    guest = guest_to_ask_about(request)
    if guest is not None and request.method != "POST":
        results = guest.result_set.order_by("-created")[:RESULTS_SHOWN]
        context = {"guest": guest, "results": results, "next": way_back(request)}
        return render(request, "hall/guest_history.html", context)
    if guest is not None and request.POST.get("guest") == str(guest.pk):
        if "take" in request.POST:
            assert request.user.pk is not None
            give_to_account(guest, request.user.pk)
            messages.success(request, _("The history is in your account."))
        else:
            request.session[DECLINED_KEY] = True
    return HttpResponseRedirect(way_back(request))
