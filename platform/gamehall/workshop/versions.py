"""A player's versions: those that they named, and those that the hall kept for them.

These functions query, and raise `Refused`.
"""

from django.db import transaction

from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused
from gamehall.workshop.models import Version
from gamehall.workshop.sources import parse_draft

MAX_VERSIONS = 50
MAX_KEPT_VERSIONS = 200
"""Counted apart from the named ones. Beyond it, a text stays in its browser until there is room."""
MAX_VERSION_NAME = 40


@transaction.atomic
def save_version(player: Player, game: str, name: str, text: str) -> None:
    """A repeat does nothing."""
    name, source = parse_name(name, MAX_VERSION_NAME), parse_draft(text)
    lock_player(player)
    named = player.bot_versions.filter(game=game).exclude(name="")
    if named.filter(name=name, source=source).exists():
        return
    if named.filter(name=name).exists():
        raise Refused("versionExists", "You have a version of this name. Choose another name.")
    if named.count() >= MAX_VERSIONS:
        raise _too_many(MAX_VERSIONS)
    Version.objects.create(player=player, game=game, name=name, source=source)


@transaction.atomic
def keep_version(player: Player, game: str, lesson: str, source: str) -> None:
    """Makes sure that some version has this text, and that it no longer waits for a choice."""
    lock_player(player)
    if player.bot_versions.filter(game=game, source=source).update(tab="", follows=None):
        return
    version = new_kept_version(player, game, lesson)
    version.source = source
    version.save()


def new_kept_version(player: Player, game: str, lesson: str) -> Version:
    """It is not saved yet. Lock the player first."""
    if player.bot_versions.filter(game=game, name="").count() >= MAX_KEPT_VERSIONS:
        raise _too_many(MAX_KEPT_VERSIONS)
    return Version(player=player, game=game, lesson=lesson)


def _too_many(most: int) -> Refused:
    return Refused(
        "tooManyVersions", "You can keep %(most)s versions. Delete one first.", most=most
    )
