"""What becomes of a player's entries when they are renamed, log in or are deleted."""

from gamehall.identity.models import Player
from gamehall.night.changes.locking import changing
from gamehall.night.changes.naming import tell_names
from gamehall.night.models import Entrant, Night
from gamehall.night.names import free_name
from gamehall.night.runs import running_stages


def rename_entries(player: Player) -> None:
    """A moderator's name overrules a host's, and is the only one to show after a night's end."""
    if player.name_locked:
        # Not `changing`, which would make a night that was abandoned follow its players again.
        nights = Night.objects.filter(pk__in=player.entries.values("night")).select_for_update()
        for night in nights.order_by("pk"):
            _overrule_alias(night, player)
    for stage in running_stages().filter(night__entrants__player=player):
        tell_names(stage, player.pk)


def _overrule_alias(night: Night, player: Player) -> None:
    """After the end the others keep their names, so it is the renamed who may get a number."""
    others = night.entrants.exclude(player=player).values_list("alias", flat=True)
    alias = free_name(player.name, others) if night.is_over() else ""
    night.entrants.filter(player=player).update(alias=alias)


def merge_entries(guest: Player, into: Player) -> None:
    """Ready a guest's entries to become another player's.

    Two in one night become one. After its end both stand, and one reads as a deleted player's.
    """
    for entry in guest.entries.select_related("night").order_by("night"):
        with changing(entry.night) as running:
            if running and into.pk not in running.lineup:
                running.lineup = [into.pk if pk == guest.pk else pk for pk in running.lineup]
                running.save(update_fields=["lineup"])
            own = into.entries.filter(night=entry.night).first()
            if own and entry.night.is_over():
                spare = entry if own.placings.exists() else own
                Entrant.objects.filter(pk=spare.pk).update(player=None, alias="")
            elif own:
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
            row = player.entries.filter(pk=entry.pk)
            has_place = entry.night.is_over() or (entry.placings.exists() and not is_banned)
            if not (has_place and row.filter(removed=False).update(player=None, alias="")):
                row.delete()
