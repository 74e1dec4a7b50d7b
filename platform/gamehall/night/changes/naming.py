"""A host's name for a player, which holds in that night only."""

from gamehall.classes.lists.naming import fold
from gamehall.identity.players import choose_name
from gamehall.live import rooms
from gamehall.night.changes.locking import changing
from gamehall.night.models import Night, NightStage
from gamehall.night.names import own_names
from gamehall.night.runs import as_run
from gamehall.personal_data.live_rooms import tell_rooms
from gamehall.refusal import Refused


def rename_entrant(night: Night, entrant_id: int, typed: str, *, may_overrule: bool) -> None:
    """With `may_overrule`, also someone whose name a teacher or a moderator has chosen."""
    name = choose_name(typed)
    with changing(night) as running:
        entrants = night.entrants.select_related("player").in_bulk()
        entrant = entrants.get(entrant_id)
        if entrant is None or entrant.player is None:
            return
        if entrant.player.name_locked and not may_overrule:
            raise Refused("forbidden", "Only a teacher or a moderator can change this name.")
        names = own_names(entrants.values())
        if any(fold(other) == fold(name) for pk, other in names.items() if pk != entrant_id):
            raise Refused("nameTaken", "Someone in this night is called %(name)s.", name=name)
        entrant.alias = name
        entrant.save(update_fields=["alias"])
        if running:
            tell_names(running, entrant.player.pk)


def tell_names(stage: NightStage, renamed_id: int) -> None:
    """Tell a stage's rooms a player's new name, and that of anyone whom it has given a number."""
    hall_names = dict(stage.night.entrants.values_list("player_id", "player__name"))
    for player_id, name in as_run(stage).names.items():
        if player_id == renamed_id or name != hall_names.get(player_id):
            tell_rooms(rooms.rename, player_id, name, stage.key)
