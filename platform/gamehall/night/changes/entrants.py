"""Who is in a night."""

from datetime import timedelta
from enum import Enum, auto

from django.db import transaction
from django.utils import timezone

from gamehall.identity.models import Player
from gamehall.night.changes.locking import changing, lock_player
from gamehall.night.models import Night, NightStage
from gamehall.refusal import Refused

MAX_ENTRANTS = 60
PAGE_LOADS_WITHIN = timedelta(seconds=10)


class Joiner(Enum):
    KNOWN = auto()
    """A player from before this request."""
    NEW_IN_BROWSER = auto()
    """A new guest, by the request's word. The night's page confirms it when it loads."""
    NEW_BY_SCRIPT = auto()


@transaction.atomic
def join(night: Night, player: Player, joiner: Joiner = Joiner.KNOWN) -> None:
    """Joining again is harmless. A latecomer goes straight into the running stage."""
    lock_player(player)
    with changing(night) as running:
        if entrant := night.entrants.filter(player=player).first():
            if entrant.removed:
                raise Refused("forbidden", "The host has removed you from this night.")
            return
        night.refresh_from_db(fields=["locked", "refuses_scripts"])
        is_script = joiner is Joiner.NEW_BY_SCRIPT
        refuse_if_closed(night, player, is_script)
        _seat(night, running, player.pk, may_displace=not is_script)
        grace = timedelta() if is_script else PAGE_LOADS_WITHIN
        show_by = None if joiner is Joiner.KNOWN else timezone.now() + grace
        night.entrants.create(player=player, show_by=show_by)


def refuse_if_closed(night: Night, player: Player | None, is_script: bool) -> None:
    """For someone who is not in the night yet. Its host may join it while it is locked."""
    if player and player.is_bot:
        raise Refused("forbidden", "Bots cannot join a game night.")
    if night.is_over():
        raise Refused("nightOver", "This night is over.")
    if night.locked and not (player and player.pk == night.host_id):
        raise Refused("forbidden", "The host has locked this night. Ask them to let you in.")
    if is_script and night.refuses_scripts:
        raise Refused("forbidden", "Join this night in a browser.")


def confirm_entrant(night: Night, player: Player) -> None:
    """They have shown up, so their seat is theirs."""
    if unconfirmed := night.entrants.unconfirmed().filter(player=player):
        unconfirmed.update(show_by=None)


def remove_entrant(night: Night, entrant_id: int) -> tuple[NightStage, int] | None:
    """If a stage runs, returns it and their player's id, for the caller to stop their play."""
    with changing(night) as running:
        entrants = night.entrants.filter(pk=entrant_id)
        entrants.update(removed=True)
        player_id = entrants.values_list("player_id", flat=True).first()
        return (running, player_id) if running and player_id else None


def readmit_entrant(night: Night, entrant_id: int) -> None:
    """They have their points again, and go straight into the running stage."""
    with changing(night) as running:
        if entrant := night.entrants.filter(pk=entrant_id, removed=True).first():
            if entrant.player_id:
                _seat(night, running, entrant.player_id, may_displace=True)
            night.entrants.filter(pk=entrant_id).update(removed=False)


def set_locked(night: Night, locked: bool) -> None:
    with changing(night):
        Night.objects.filter(pk=night.pk).update(locked=locked)


def clear_scripted(night: Night) -> None:
    with changing(night):
        night.entrants.scripted().delete()
        Night.objects.filter(pk=night.pk).update(refuses_scripts=True)


def _seat(night: Night, running: NightStage | None, player_id: int, *, may_displace: bool) -> None:
    """In a full night, a person takes the seat of whoever has failed longest to show up."""
    if night.entrants.filter(removed=False, player__isnull=False).count() >= MAX_ENTRANTS:
        displaced = night.entrants.unconfirmed().order_by("show_by").first()
        if displaced is None or not may_displace:
            raise Refused(
                "nightFull", "This night is full: it holds %(count)s people.", count=MAX_ENTRANTS
            )
        displaced.delete()
    if running and player_id not in running.lineup:
        running.lineup.append(player_id)
        running.save(update_fields=["lineup"])
