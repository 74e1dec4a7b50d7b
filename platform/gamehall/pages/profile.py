"""The profile, and the download and the deletion of a player's data."""

from django.contrib import auth, messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from gamehall.classes.membership import classes_with
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.identity.players import find_player, refuse_if_outdated
from gamehall.identity.sessions import BAN_KEY
from gamehall.personal_data.deletion import delete_player, mark_for_deletion
from gamehall.personal_data.export import export_player
from gamehall.refusal import Refused
from gamehall.web.downloads import json_download


@require_safe
@never_cache
def profile(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    key_holders = [player, *player.bots.all()] if player else []
    context = {"player": player, "key_holders": key_holders, "classes": classes_with(player)}
    return render(request, "hall/profile.html", context)


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None:
        raise Http404
    return json_download("gamehall.json", export_player(player))


@require_http_methods(["GET", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None:
        return redirect("profile")
    if classes_with(player):
        raise Refused("forbidden", "Your teacher looks after your account. Ask them to delete it.")
    if request.method == "GET":
        return render(request, "hall/delete.html")
    refuse_if_outdated(request, player)
    keeps_account = request.user.is_staff
    with transaction.atomic():
        keeps_ban = player.banned and not lock_player(player).deleted
        mark_for_deletion([player])
        # The ban stays, in the list of bans and in this browser, with nothing of the person.
        ban = (
            Player.objects.create(name=f"Deleted #{player.pk}", banned=True) if keeps_ban else None
        )
    delete_player(player)
    auth.logout(request)
    if ban is not None:
        request.session[BAN_KEY] = ban.pk
    if keeps_account:
        messages.success(request, _("Your data has been deleted. Your staff account stays."))
    else:
        messages.success(request, _("Your data has been deleted."))
    return redirect("lobby")
