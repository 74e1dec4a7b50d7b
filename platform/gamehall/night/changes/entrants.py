"""Who is in a night."""

from django.db import transaction

from gamehall.identity.models import Player
from gamehall.night.changes.locking import changing, lock_player
from gamehall.night.models import Night, NightStage
from gamehall.refusal import Refused

MAX_ENTRANTS = 60


@transaction.atomic
def join(night: Night, player: Player, *, is_scripted: bool = False) -> None:
    """Joining again is harmless. A latecomer goes straight into the running stage."""
    lock_player(player)
    with changing(night) as running:
        if entrant := night.entrants.filter(player=player).first():
            if entrant.removed:
                raise Refused("forbidden", "The host has removed you from this night.")
            return
        if not running and not night.stages.filter(status=NightStage.Status.WAITING).exists():
            raise Refused("nightOver", "This night is over.")
        if is_scripted and night.refuses_scripts:
            raise Refused("forbidden", "Join this night in a browser.")
        _seat(night, running, player.pk, may_displace=not is_scripted)
        night.entrants.create(player=player, is_scripted=is_scripted)


def remove_entrant(night: Night, entrant_id: int) -> tuple[NightStage, int] | None:
    """If a stage runs, returns it and their player's id, for the caller to stop their play."""
    with changing(night) as running:
        entrants = night.entrants.filter(pk=entrant_id)
        entrants.update(removed=True)
        entrant = entrants.first()
        return (running, entrant.player_id) if entrant and running else None


def readmit_entrant(night: Night, entrant_id: int) -> None:
    """They have their points again, and go straight into the running stage."""
    with changing(night) as running:
        if entrant := night.entrants.filter(pk=entrant_id, removed=True).first():
            _seat(night, running, entrant.player_id, may_displace=True)
            entrant.removed = False
            entrant.save(update_fields=["removed"])


def clear_scripted(night: Night) -> None:
    with changing(night):
        night.entrants.scripted().delete()
        Night.objects.filter(pk=night.pk).update(refuses_scripts=True)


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


def _seat(night: Night, running: NightStage | None, player_id: int, *, may_displace: bool) -> None:
    """In a full night, a person takes the seat of the scripted entrant who came last."""
    if night.entrants.filter(removed=False).count() >= MAX_ENTRANTS:
        displaced = night.entrants.scripted().last() if may_displace else None
        if displaced is None:
            raise Refused(
                "nightFull", "This night is full: it holds %(count)s people.", count=MAX_ENTRANTS
            )
        displaced.delete()
    if running and player_id not in running.lineup:
        running.lineup.append(player_id)
        running.save(update_fields=["lineup"])
