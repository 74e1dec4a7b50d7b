"""Gives a player a new name everywhere."""

from django.db import transaction

from gamehall.games import installed_features
from gamehall.identity.models import Player
from gamehall.identity.names import mark_as_bot, parse_name, refuse_bot_mark
from gamehall.identity.players import choose_name
from gamehall.live import rooms
from gamehall.personal_data.live_rooms import tell_rooms
from gamehall.refusal import Refused


def parse_moderators_name(player: Player, text: str) -> str:
    """It may hold a blocked word, and for a bot the mark. Raises `Refused`."""
    name = parse_name(text)
    if not player.is_bot:
        refuse_bot_mark(name)
    return name


@transaction.atomic
def rename_player(player: Player, name: str, *, by_moderator: bool = False) -> None:
    """A moderator's name is locked against the player. Raises `Refused`."""
    name = parse_moderators_name(player, name) if by_moderator else choose_name(name)
    if player.is_bot:
        name = mark_as_bot(name)
    row = Player.objects.filter(pk=player.pk)
    if by_moderator:
        row.update(name=name, name_locked=True)
    elif not row.filter(name_locked=False).update(name=name):
        raise Refused("forbidden", "Only a teacher or a moderator can change your name.")
    player.name, player.name_locked = name, by_moderator
    player.result_set.update(name=name)
    tell_rooms(rooms.rename, player.pk, name)
    for feature in installed_features():
        feature.rename_player(player)
