"""Gives a player a new name."""

from gamehall.games import features
from gamehall.identity.models import Player


def spread_new_name(player: Player) -> None:
    """A moderator renames to be rid of a name, so it leaves the scoreboards and the games too."""
    player.result_set.update(name=player.name)
    for feature in features():
        feature.rename_player(player)
