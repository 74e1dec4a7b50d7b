"""Bans a player, or lifts the ban."""

from django.db import transaction
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.personal_data.live_rooms import put_out
from gamehall.results.recording import restate


@transaction.atomic
def set_banned(player: Player, banned: bool, *, by_teacher: bool = False) -> None:
    """A banned player is out of all rooms and off all boards. Their results are kept.

    Their bots share the ban. A moderator's ban takes the place of a teacher's suspension.
    """
    for bot in player.bots.all():
        set_banned(bot, banned, by_teacher=by_teacher)
    player.banned, player.suspended = banned, timezone.now() if banned and by_teacher else None
    Player.objects.filter(pk=player.pk).update(banned=banned, suspended=player.suspended)
    restate([player.pk])
    if banned:
        put_out(player.pk, player.ban_notice)
