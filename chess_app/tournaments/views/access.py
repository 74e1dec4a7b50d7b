"""Who may see a tournament, and who may run it."""

from django.http import HttpRequest

from chess_app.tournaments.models import Tournament
from gamehall.classes.membership import classes_of, refuse_outsider
from gamehall.identity.models import Player
from gamehall.identity.players import find_player
from gamehall.refusal import Refused


def find_tournament(request: HttpRequest, code: str) -> Tournament:
    """Codes are typed, so case and blanks around them don't matter."""
    code = code.strip().upper()
    tournament = Tournament.objects.filter(code=code).first() if code.isalnum() else None
    if tournament is None:
        raise Refused("notFound", "There is no tournament with this code.")
    # A pupil who has been moved to another class plays on.
    if tournament.classroom_id and not _has_entered(request, tournament):
        refuse_outsider(request, tournament.classroom_id)
    return tournament


def may_organise(request: HttpRequest, player: Player | None, tournament: Tournament) -> bool:
    """A class's tournament belongs to its teacher. A superuser can stand in for any organiser."""
    if tournament.classroom_id:
        return classes_of(request.user).filter(pk=tournament.classroom_id).exists()
    is_organiser = player is not None and player.pk == tournament.organiser_id
    return is_organiser or request.user.is_superuser


def _has_entered(request: HttpRequest, tournament: Tournament) -> bool:
    player = find_player(request)
    return player is not None and tournament.entries.filter(player=player).exists()
