"""The hall name, tickets, the profile and accounts."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.forms import UserCreationForm
from django.core.paginator import Paginator
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from gamehall.games import games
from gamehall.identity.models import Player
from gamehall.identity.players import enrol_player, find_player, refuse_if_banned
from gamehall.identity.throttling import NAMINGS, PASSWORDS
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.export import export_player
from gamehall.results.models import Result

RESULTS_PER_PAGE = 25


@require_POST
def set_name(request: HttpRequest) -> HttpResponse:
    NAMINGS.spend_for(request)
    enrol_player(request, request.POST.get("name", ""))
    return redirect("profile" if "profile" in request.POST else "lobby")


@require_safe
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    results = player.result_set.order_by("-created") if player else Result.objects.none()
    page = Paginator(results, RESULTS_PER_PAGE).get_page(request.GET.get("page"))
    by_label = {game.label: game for game in games()}
    rows = [(result, by_label.get(result.game)) for result in page]
    return render(request, "hall/profile.html", {"player": player, "page": page, "rows": rows})


@require_safe
@never_cache
def download(request: HttpRequest) -> JsonResponse:
    return JsonResponse(
        export_player(_own_player(request)),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": 'attachment; filename="gamehall.json"'},
    )


@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    player = _own_player(request)
    if request.method == "GET":
        return render(request, "hall/delete.html")
    delete_player(player)
    auth.logout(request)
    messages.success(request, "Your data has been deleted.")
    return redirect("lobby")


@require_http_methods(["GET", "POST"])
def sign_up(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None or request.user.is_authenticated:
        return redirect("profile")
    refuse_if_banned(player)
    form: UserCreationForm[Any] = UserCreationForm(request.POST or None)
    if form.is_bound:
        PASSWORDS.spend_for(request)
    if not form.is_valid():
        return render(request, "registration/signup.html", {"form": form})
    # Hashing is slow, so it happens before the transaction takes the database's write lock.
    user = form.save(commit=False)
    try:
        with transaction.atomic():
            user.save()
            Player.objects.filter(pk=player.pk).update(user=user)
    except IntegrityError:
        form.add_error("username", "This username has just been taken. If by you, log in.")
        return render(request, "registration/signup.html", {"form": form})
    auth.login(request, user)
    messages.success(request, "Done. Log in on any device to find your history there.")
    return redirect("profile")


def _own_player(request: HttpRequest) -> Player:
    player = find_player(request)
    if player is None:
        raise Http404
    return player
