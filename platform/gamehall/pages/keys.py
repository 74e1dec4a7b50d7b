"""The profile's keys and bot accounts."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from gamehall.identity.keys import create_account, create_key
from gamehall.identity.models import Player
from gamehall.identity.players import sender_of
from gamehall.identity.throttling import SIGN_UPS
from gamehall.personal_data.deletion import delete_player
from gamehall.personal_data.revoking import revoke_key
from gamehall.refusal import Refused
from gamehall.text import translated


@require_POST
@never_cache
def manage_keys(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        raise Refused("forbidden", "Keys belong to an account. Set a password or log in first.")
    player = sender_of(request)
    own = {str(each.pk): each for each in (player, *player.bots.all())}
    holder, name = own.get(request.POST.get("holder", "")), request.POST.get("name", "")
    try:
        match request.POST.get("action"):
            case "key" if holder:
                return _show_key(request, holder, create_key(holder, name))
            case "bot":
                SIGN_UPS.spend_for(request)
                with transaction.atomic():
                    bot = create_account(name, is_bot=True, owner=player)
                    return _show_key(request, bot, create_key(bot, _("First key")))
            case "revoke" if holder:
                for key in holder.keys.all():
                    if str(key.pk) == request.POST.get("key"):
                        revoke_key(key)
                        messages.success(request, _("The key has been revoked."))
            case "delete-bot" if holder and holder.is_bot:
                delete_player(holder)
                messages.success(request, _("The bot has been deleted."))
    except Refused as refusal:
        messages.error(request, translated(refusal))
    return redirect("profile")


def _show_key(request: HttpRequest, holder: Player, secret: str) -> HttpResponse:
    return render(request, "hall/new_key.html", {"holder": holder, "secret": secret})
