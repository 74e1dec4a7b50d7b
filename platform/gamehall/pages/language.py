"""`/language/`: a reader's choice of language, which an account takes to every device."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.identity.models import Player
from gamehall.identity.players import find_guest, find_player
from gamehall.identity.sessions import GUEST_KEY
from gamehall.languages.choice import choose_language, first_supported
from gamehall.pages.navigation import way_back

FOR_THIS_LOGIN = "language"
"""In the login page's query: what the person who is about to log in has just chosen."""


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ask_for_language(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        context = {"languages": settings.LANGUAGES, "next": way_back(request)}
        return render(request, "hall/language.html", context)
    code = first_supported([request.POST.get("language", "")]) or ""
    choose_language(request, code)
    if player := find_player(request):
        Player.objects.filter(pk=player.pk).update(language=code)
    url = urlsplit(way_back(request))
    if url.path == reverse("login"):
        query = QueryDict(url.query, mutable=True)
        query[FOR_THIS_LOGIN] = code
        url = url._replace(query=query.urlencode())
    return HttpResponseRedirect(url.geturl())


@receiver(user_logged_in)
def bring_language_along(request: HttpRequest, user: User, **_: Any) -> None:
    """The browser's choice may be that of the last person at a shared computer."""
    own = Player.objects.filter(user=user)
    if chosen := first_supported([request.GET.get(FOR_THIS_LOGIN, "")]):
        own.update(language=chosen)
        choose_language(request, chosen)
    elif not own.filter(pk__in=[request.session.get(GUEST_KEY)]).exists():
        # A guest who has just got this account is the one who chose, and keeps the choice.
        choose_language(request, own.values_list("language", flat=True).first() or "")


@receiver(user_logged_out)
def forget_language(request: HttpRequest, user: User | None, **_: Any) -> None:
    """The next person may not be able to read it. A guest who has waited gets theirs back."""
    guest = find_guest(request) if user else None
    choose_language(request, guest.language if guest else "")
