"""What becomes of leagues when a player is renamed or deleted. These functions query."""

from django.db.models import Q

from gamehall.identity.models import Player
from gamehall.workshop.leagues.changes import end, end_if_played
from gamehall.workshop.models import League


def rename_entries(player: Player) -> None:
    """In a league that has ended, only a name that a moderator chose replaces the old one."""
    if player.name_locked:
        player.league_entries.filter(is_final=True).update(final_name=player.name)


def forget_in_leagues(player: Player) -> None:
    """Their name and code go, and all that is others' stays. Call it in a transaction."""
    theirs = Q(host=player) | Q(pk__in=player.league_entries.values("league"))
    for league in League.objects.select_for_update().filter(theirs).order_by("pk"):
        entry = league.entries.filter(player=player)
        entry.filter(is_final=True).update(player=None, final_name="", source="")
        entry.delete()
        if league.host_id != player.pk or league.classroom_id:
            end_if_played(league)
        elif not league.entries.exclude(player=None).exists():
            league.delete()
        elif not league.has_ended:
            end(league)
