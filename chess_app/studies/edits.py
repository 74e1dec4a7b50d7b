"""Saving a chapter as it is edited. These functions query the database.

An edit never replaces what its editor has not seen. It becomes a copy of the chapter instead, so
both versions are in the study even if the page that sent it is long closed.
"""

from dataclasses import dataclass

from django.core import signing
from django.utils.translation import gettext as _

from chess_app.rules.annotated.tree import Tree
from chess_app.rules.pgn.chapters import Draft, Side
from chess_app.studies.keeping import append, changing, origin_of, require_room_for, with_tree
from chess_app.studies.models import MAX_TITLE_LENGTH, Chapter, Study
from gamehall.refusal import Refused

REMEMBERED_EDITORS = 20
_SALT = "chess.study"


@dataclass(frozen=True, slots=True)
class Edit:
    chapter: int
    revision: int
    """Of the chapter, as its editor loaded it."""
    editor: str
    """New each time that a page loads the chapter."""
    number: int
    """Counts the editor's edits, which may arrive twice and in any order."""
    tree: Tree
    title: str
    orientation: Side
    """With the title, for a chapter that was deleted meanwhile."""


def sign_token(study: Study) -> str:
    """Names the study of an edit that waits in a browser, perhaps beyond its owner's login."""
    return signing.Signer(salt=_SALT).sign(study.key)


def read_token(token: str) -> Study:
    # By this code a browser knows that it need not keep the edit.
    gone = Refused("ownerGone", "This study has been deleted.")
    try:
        return Study.objects.select_related("owner").get(
            key=signing.Signer(salt=_SALT).unsign(token)
        )
    except (signing.BadSignature, Study.DoesNotExist):
        raise gone from None


def save_edit(study: Study, edit: Edit, *, may_replace: bool) -> Chapter:
    """Gives the chapter that has the edit: the one that it names, or its editor's copy of that.

    A token without its owner's login has no `may_replace`, and can only add a copy.
    """
    with changing(study.owner, study.key) as locked:
        origin = origin_of(edit.editor, edit.chapter)
        original = locked.chapters.filter(pk=edit.chapter).first()
        copy = locked.chapters.filter(origin=origin).order_by("pk").last()
        chapter = copy or original
        if chapter and dict(chapter.edits).get(edit.editor, 0) >= edit.number:
            return chapter
        if copy:
            follows = is_last_editor(copy, edit)
        else:
            follows = bool(may_replace and original and _has_seen(original, edit))
        if chapter is None or not follows:
            chapter = append(locked, [_copy(original, edit)], origin)
        else:
            require_room_for(locked, [with_tree(chapter, edit.tree)])
            chapter.revision += 1
        others = [each for each in chapter.edits if each[0] != edit.editor]
        chapter.edits = [*others, [edit.editor, edit.number]][-REMEMBERED_EDITORS:]
        chapter.save()
        return chapter


def is_last_editor(chapter: Chapter, edit: Edit) -> bool:
    return bool(chapter.edits) and chapter.edits[-1][0] == edit.editor


def _has_seen(chapter: Chapter, edit: Edit) -> bool:
    """Whether the edit would replace nothing that its editor doesn't know."""
    is_current = is_last_editor(chapter, edit) or chapter.revision == edit.revision
    return is_current or chapter.parsed() == edit.tree


def _copy(original: Chapter | None, edit: Edit) -> Draft:
    if original is None:
        return Draft(edit.tree, edit.title, {}, edit.orientation)
    title = _("%(title)s (copy)") % {"title": original.title[: MAX_TITLE_LENGTH - 20]}
    return Draft(edit.tree, title, original.tags, edit.orientation)
