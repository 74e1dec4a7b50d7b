"""A player's drafts and named versions. These functions query, and raise `Refused`."""

from django.db import transaction

from gamehall.identity.models import Player
from gamehall.identity.names import parse_name
from gamehall.refusal import Refused
from gamehall.workshop.models import Draft, Version
from gamehall.workshop.sources import parse_source

MAX_VERSIONS = 50
MAX_VERSION_NAME = 40


@transaction.atomic
def save_draft(player: Player, game: str, lesson: str, text: str, seen: int) -> Draft:
    """The draft as it now is. If that is not the revision `seen`, another tab's text stays."""
    source = parse_source(text)
    drafts = Draft.objects.select_for_update()
    draft, _ = drafts.get_or_create({"source": source}, player=player, game=game, lesson=lesson)
    if draft.revision == seen and draft.source != source:
        draft.source, draft.revision = source, seen + 1
        draft.save()
    return draft


@transaction.atomic
def save_version(player: Player, game: str, name: str, text: str) -> None:
    """A repeat does nothing."""
    name, source = parse_name(name, MAX_VERSION_NAME), parse_source(text)
    Player.objects.select_for_update().filter(pk=player.pk).first()
    versions = player.bot_versions.filter(game=game)
    if versions.filter(name=name, source=source).exists():
        return
    if versions.filter(name=name).exists():
        raise Refused("versionExists", "You have a version of this name. Choose another name.")
    if versions.count() >= MAX_VERSIONS:
        raise Refused(
            "tooManyVersions",
            "You can keep %(most)s versions. Delete one first.",
            most=MAX_VERSIONS,
        )
    Version.objects.create(player=player, game=game, name=name, source=source)


def keep_clashing_drafts(guest: Player, into: Player) -> None:
    """Where both have a draft, the account's stays in the editor and the guest's as a version."""
    own = {(draft.game, draft.lesson): draft.source for draft in into.bot_drafts.all()}
    for draft in guest.bot_drafts.all():
        if own.get((draft.game, draft.lesson), draft.source) != draft.source:
            name = f"{guest.name} {draft.lesson}".strip()[:MAX_VERSION_NAME]
            Version.objects.create(player=into, game=draft.game, name=name, source=draft.source)
