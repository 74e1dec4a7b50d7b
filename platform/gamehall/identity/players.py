"""The player behind a request. These functions query the database."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused

SESSION_KEY = "player"
SEEN_EVERY = timedelta(days=1)


def find_player(request: HttpRequest) -> Player | None:
    """The logged-in account's player, or else the guest of this session."""
    user_id = request.user.pk
    if user_id is not None and (player := Player.objects.filter(user=user_id).first()):
        return player
    guest_id = request.session.get(SESSION_KEY)
    return Player.objects.filter(pk=guest_id, user=None).first() if guest_id else None


def refuse_if_banned(player: Player | None) -> None:
    if player is not None and player.banned:
        raise Refused("banned", "A moderator has banned you from this hall.")


def enrol_player(request: HttpRequest, name: str) -> Player:
    """The request's player, made if need be, now under this hall name. Raises `Refused`."""
    name = parse_name(name)
    player = find_player(request)
    refuse_if_banned(player)
    now = timezone.now()
    if player is None:
        player = Player.objects.create(name=name, user_id=request.user.pk)
    elif player.name != name or now - player.last_seen > SEEN_EVERY:
        player.name, player.last_seen = name, now
        player.save(update_fields=["name", "last_seen"])
    else:
        return player
    request.session[SESSION_KEY] = player.pk
    # Saved now, so that a database outage is this view's 503 and not the middleware's error.
    request.session.save()
    return player
