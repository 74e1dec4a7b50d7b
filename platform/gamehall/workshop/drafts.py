"""Saves what is typed in an editor. Where two texts meet, the loser becomes a version.

These functions query, and raise `Refused`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from django.db import transaction
from django.utils import timezone

from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.workshop.models import Draft, PassedLesson, Version
from gamehall.workshop.versions import new_kept_version

Text = TypeVar("Text", Draft, PassedLesson)


@dataclass(frozen=True)
class Edit:
    """The whole text of one open editor. Edits may arrive twice, late and in any order."""

    game: str
    lesson: str
    source: str
    tab: str
    """Made up by the editor when its page loads."""
    number: int
    """Grows with each edit in that tab."""
    revision: int
    """Of the draft that the tab last saw as its own."""


@transaction.atomic
def save_edit(player: Player, edit: Edit, *, may_replace: bool) -> Draft:
    """Returns the draft as it now is, which is unsaved and of revision 0 if there is none.

    An edit replaces only a draft that its tab has seen, and only if it `may_replace`. Any other
    waits as its tab's one version, until the player chooses between the two.
    """
    lock_player(player)
    place = {"player": player, "game": edit.game, "lesson": edit.lesson}
    draft = Draft.objects.filter(**place).first() or Draft(revision=0, **place)
    waiting = player.bot_versions.filter(**place).exclude(tab="")
    own = waiting.filter(tab=edit.tab).first()
    if any(row and row.tab == edit.tab and row.edit > edit.number for row in (draft, own)):
        return draft
    has_seen_draft = draft.tab == edit.tab or draft.revision == edit.revision
    is_same = draft.pk is not None and draft.source == edit.source
    if may_replace and (has_seen_draft or is_same):
        draft.revision += not is_same
        draft.source, draft.tab, draft.edit = edit.source, edit.tab, edit.number
        draft.save()
        (waiting.filter(tab=edit.tab) | waiting.filter(source=edit.source)).delete()
    elif own or not is_same:
        version = own or new_kept_version(player, edit.game, edit.lesson)
        version.source, version.tab, version.edit = edit.source, edit.tab, edit.number
        version.follows = draft.revision if has_seen_draft else None
        version.created = timezone.now()
        version.save()
    return draft


def keep_clashing_work(guest: Player, into: Player) -> None:
    """Where only one of the two may have a text, the account's stays and the guest's is kept.

    No limit on versions holds here, since the guest's text has nowhere else to stay.
    """
    lock_player(into)
    guest.bot_versions.update(follows=None)
    for draft in _clashing(guest.bot_drafts.all(), into.bot_drafts.all()):
        # With a tab, it waits: the editor offers it in place of the account's draft.
        Version.objects.create(
            player=into, game=draft.game, lesson=draft.lesson, source=draft.source, tab="guest"
        )
    for passed in _clashing(guest.passed_lessons.all(), into.passed_lessons.all()):
        keep_once(into, passed.game, passed.lesson, passed.source)
    harder = {(each.game, each.lesson): each.harder_source for each in into.passed_lessons.all()}
    for passed in guest.passed_lessons.exclude(harder_source=""):
        if harder.get((passed.game, passed.lesson)) not in (None, passed.harder_source):
            keep_once(into, passed.game, passed.lesson, passed.harder_source)


def _clashing(theirs: Iterable[Text], own: Iterable[Text]) -> list[Text]:
    texts = {(each.game, each.lesson): each.source for each in own}
    return [
        each for each in theirs if texts.get((each.game, each.lesson), each.source) != each.source
    ]


def keep_once(player: Player, game: str, lesson: str, source: str) -> None:
    if not player.bot_versions.filter(game=game, source=source).exists():
        Version.objects.create(player=player, game=game, lesson=lesson, source=source)
