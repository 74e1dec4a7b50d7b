"""What becomes of a player's entries when they are renamed, log in or are deleted."""

from gamehall.identity.models import Player
from gamehall.night.changes.locking import changing
from gamehall.night.changes.naming import tell_names
from gamehall.night.runs import running_stages


def rename_entries(player: Player) -> None:
    """A moderator's name overrules a host's."""
    if player.name_locked:
        player.entries.update(alias="")
    for stage in running_stages().filter(night__entrants__player=player):
        tell_names(stage, player.pk)


def merge_entries(guest: Player, into: Player) -> None:
    """Ready a guest's entries to become another player's. Two in one night become one."""
    for entry in guest.entries.select_related("night").order_by("night"):
        with changing(entry.night) as running:
            if running and into.pk not in running.lineup:
                running.lineup = [into.pk if pk == guest.pk else pk for pk in running.lineup]
                running.save(update_fields=["lineup"])
            if own := into.entries.filter(night=entry.night).first():
                played = list(own.placings.values_list("stage", flat=True))
                entry.placings.exclude(stage__in=played).update(entrant=own)
                own.removed |= entry.removed
                own.save(update_fields=["removed"])
                entry.delete()


def forget_entries(player: Player) -> None:
    """An entry that has a place stays without its player, so that nobody else's place changes."""
    # Like a join, this locks the player before any night.
    locked = Player.objects.select_for_update().filter(pk=player.pk)
    is_banned = locked.values_list("banned", flat=True).first()
    for entry in player.entries.select_related("night").order_by("night"):
        with changing(entry.night):
            has_place = entry.night.is_over() or entry.placings.exists()
            row = entry.night.entrants.filter(pk=entry.pk)
            if has_place and not (entry.removed or is_banned):
                row.update(player=None, alias="")
            else:
                row.delete()
