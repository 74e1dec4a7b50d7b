"""Bans a player, or lifts the ban."""

from django.db import transaction

from gamehall.identity.models import Player
from gamehall.personal_data.live_rooms import put_out
from gamehall.results.recording import restate


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    """A banned player is out of all rooms and off all boards. Their results are kept.

    Their bots share the ban.
    """
    for bot in player.bots.all():
        set_banned(bot, banned)
    Player.objects.filter(pk=player.pk).update(banned=banned)
    player.banned = banned
    restate([player.pk])
    if banned:
        put_out(player.pk)
