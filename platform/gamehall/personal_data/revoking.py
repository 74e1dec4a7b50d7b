"""Takes a way in from a player, and ends all that came in by it."""

from django.db import transaction
from django.db.models import F

from gamehall.access.revocation import connections
from gamehall.identity.keys import INVALID_KEY
from gamehall.identity.models import Key, OneTimeCode, Player
from gamehall.identity.tickets import LOGGED_OUT
from gamehall.limits import Caller
from gamehall.live import rooms
from gamehall.personal_data.live_rooms import put_out, tell_rooms


@transaction.atomic
def revoke_key(key: Key) -> None:
    owner = Caller("", key.player_id, key.pk).owner
    key.delete()
    connections.player_changed(key.player_id)
    tell_rooms(rooms.eject_owner, owner, INVALID_KEY)


@transaction.atomic
def sign_out_everywhere(player: Player) -> None:
    """For a password that others may know. Its sessions, keys, codes, tickets and seats end."""
    player.sessions().delete()
    player.keys.all().delete()
    OneTimeCode.objects.filter(user__player=player).delete()
    Player.objects.filter(pk=player.pk).update(sign_outs=F("sign_outs") + 1)
    put_out(player.pk, LOGGED_OUT)
