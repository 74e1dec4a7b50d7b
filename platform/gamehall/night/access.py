"""Who may see a night, and who may run it. These functions query the database."""

from django.http import HttpRequest

from gamehall.classes.membership import classes_of, refuse_outsider
from gamehall.identity.players import find_player
from gamehall.night.models import Night
from gamehall.night.runs import find_night


def open_night(request: HttpRequest, code: str) -> Night:
    """The code is enough, unless the night is for one class. Raises `Refused`."""
    night = find_night(code)
    # A pupil who has been moved to another class plays on.
    if night.classroom_id and not takes_part(request, night):
        refuse_outsider(request, night.classroom_id)
    return night


def is_host(request: HttpRequest, night: Night) -> bool:
    """A class's night goes with its class to another teacher."""
    player = find_player(request)
    if player and player.banned:
        return False
    if night.classroom_id:
        return classes_of(request.user).filter(pk=night.classroom_id).exists()
    return player is not None and player.pk == night.host_id


def takes_part(request: HttpRequest, night: Night) -> bool:
    player = find_player(request)
    return player is not None and night.entrants.present().filter(player=player).exists()


def may_export(request: HttpRequest, night: Night) -> bool:
    is_moderator = night.classroom_id is None and request.user.has_perm("gamehall.view_night")
    return is_moderator or is_host(request, night) or takes_part(request, night)
