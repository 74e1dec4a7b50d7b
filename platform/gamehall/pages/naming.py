"""Taking a name, changing it, and making way for the next person at the keyboard."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from gamehall.identity.names import parse_name
from gamehall.identity.players import allowed_player, enrol_player, find_player, refuse_if_outdated
from gamehall.identity.sessions import GUEST_KEY
from gamehall.identity.throttling import NAMINGS
from gamehall.pages.navigation import way_back
from gamehall.personal_data.renaming import rename_player
from gamehall.refusal import Refused
from gamehall.text import translated
from gamehall.web import wants_page


@require_POST
def set_name(request: HttpRequest) -> HttpResponse:
    try:
        _take_name(request)
    except Refused as refusal:
        if refusal.code != "badName" or not wants_page(request):
            raise
        return _name_page(request, problem=translated(refusal), status=400)
    if "next" in request.POST:
        return HttpResponseRedirect(way_back(request))
    return redirect("profile" if "profile" in request.POST else "lobby")


def _take_name(request: HttpRequest) -> None:
    NAMINGS.spend_for(request)
    name, player = parse_name(request.POST.get("name", "")), allowed_player(request)
    if player is not None and name != player.name:
        refuse_if_outdated(request, player)
        rename_player(player, name)
    enrol_player(request, name)


@require_http_methods(["GET", "HEAD"])
@never_cache
def rename(request: HttpRequest) -> HttpResponse:
    return _name_page(request)


def _name_page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {"next": way_back(request), "problem": problem, "typed": request.POST.get("name")}
    return render(request, "hall/rename.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def switch_player(request: HttpRequest) -> HttpResponse:
    """The link "Not you?". An account is logged out, and a guest is forgotten by this browser."""
    player = find_player(request)
    if player is None and not request.user.is_authenticated:
        return HttpResponseRedirect(way_back(request))
    if request.method != "POST":
        return render(request, "hall/switch_player.html", {"next": way_back(request)})
    refuse_if_outdated(request, player)
    was_guest = not request.user.is_authenticated
    auth.logout(request)
    if was_guest:
        request.session.pop(GUEST_KEY, None)
    return HttpResponseRedirect(way_back(request))
