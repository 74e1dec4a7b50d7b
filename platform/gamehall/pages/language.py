"""`/language/`: a reader's choice of language, which an account takes to every device."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.languages.choice import choose_language, first_supported
from gamehall.pages.navigation import way_back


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
    return HttpResponseRedirect(way_back(request))


@receiver(user_logged_in)
def bring_language_along(request: HttpRequest, user: User, **_: Any) -> None:
    if player := Player.objects.filter(user=user).exclude(language="").first():
        choose_language(request, player.language)


@receiver(user_logged_out)
def forget_language(request: HttpRequest, **_: Any) -> None:
    """The next person at a shared computer may not be able to read it."""
    choose_language(request, "")
