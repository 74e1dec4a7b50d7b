"""Making and changing studies. These functions query the database.

Every change locks the owner, so the changes of one player's studies happen in turn.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from django.db import transaction
from django.db.models import Count, Max, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from chess_app.rules.annotated.tree import TOO_BIG, Tree
from chess_app.rules.pgn.chapters import Draft, require_room, tidy_title
from chess_app.studies.models import Chapter, Study
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.refusal import Refused

MAX_STUDIES = 200
MAX_STUDIES_OF_A_GUEST = 10
MAX_STUDY_BYTES = 1_000_000


def own_study(player: Player | None, key: str) -> Study:
    if study := player and player.chess_studies.filter(key=key).first():
        return study
    raise Refused("notFound", "You have no such study. It was deleted, or is someone else's.")


def chapter_of(study: Study, chapter_id: int) -> Chapter:
    if chapter := study.chapters.filter(pk=chapter_id).first():
        return chapter
    raise Refused("notFound", "This chapter has been deleted.")


@contextmanager
def changing(player: Player, key: str) -> Iterator[Study]:
    with transaction.atomic():
        study = own_study(lock_player(player), key)
        yield study
        Study.objects.filter(pk=study.pk).update(changed=timezone.now())


def origin_of(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()


@transaction.atomic
def create_study(player: Player, title: str, drafts: Sequence[Draft], once: str) -> Chapter:
    """Gives its first chapter. `once` names the request: the same again makes no second study."""
    player, origin = lock_player(player), origin_of(once, title, drafts)
    if made := Chapter.objects.filter(study__owner=player, origin=origin).first():
        return made
    most = MAX_STUDIES if player.user_id else MAX_STUDIES_OF_A_GUEST
    if player.chess_studies.count() >= most:
        raise Refused(TOO_BIG, "You can keep %(most)s studies. Delete one first.", most=most)
    study = player.chess_studies.create(title=tidy_title(title) or _("New study"))
    return append(study, drafts, origin)


def add_chapters(player: Player, key: str, drafts: Sequence[Draft], once: str) -> Chapter:
    """Gives the first of them. `once` is as for `create_study`."""
    origin = origin_of(once, drafts)
    with changing(player, key) as study:
        return study.chapters.filter(origin=origin).first() or append(study, drafts, origin)


def append(study: Study, drafts: Sequence[Draft], origin: str) -> Chapter:
    """Within a change. Gives the first new chapter."""
    had = study.chapters.aggregate(count=Count("pk"), last=Max("order", default=0))
    chapters = []
    for number, draft in enumerate(drafts, start=1):
        chapter = Chapter(
            study=study,
            title=tidy_title(draft.title)
            or _("Chapter %(number)s") % {"number": had["count"] + number},
            order=had["last"] + number,
            orientation=draft.orientation,
            tags=draft.tags,
            origin=origin,
        )
        chapters.append(with_tree(chapter, draft.tree))
    require_room_for(study, chapters)
    return Chapter.objects.bulk_create(chapters)[0]


def with_tree(chapter: Chapter, tree: Tree) -> Chapter:
    chapter.tree, chapter.move_count = msgspec.to_builtins(tree), tree.count_moves()
    chapter.size_bytes = len(msgspec.json.encode([chapter.tags, tree]))
    return chapter


def require_room_for(study: Study, chapters: Sequence[Chapter]) -> None:
    """They are new, or take the place of what is stored of them."""
    others = study.chapters.exclude(pk__in=[each.pk for each in chapters if each.pk]).aggregate(
        count=Count("pk"), moves=Sum("move_count", default=0), size=Sum("size_bytes", default=0)
    )
    moves = others["moves"] + sum(each.move_count for each in chapters)
    require_room(others["count"] + len(chapters), moves)
    if others["size"] + sum(each.size_bytes for each in chapters) > MAX_STUDY_BYTES:
        raise Refused(TOO_BIG, "A study holds at most 1 MB of moves and comments.")


def rename_study(player: Player, key: str, title: str) -> None:
    with changing(player, key) as study:
        study.title = _required(title)
        study.save(update_fields=["title"])


@transaction.atomic
def delete_study(player: Player, key: str) -> None:
    """One that is gone already is no fault."""
    lock_player(player).chess_studies.filter(key=key).delete()


def label_chapter(player: Player, key: str, chapter_id: int, title: str, orientation: str) -> None:
    with changing(player, key) as study:
        chapter = chapter_of(study, chapter_id)
        chapter.title, chapter.orientation = _required(title), orientation
        chapter.save(update_fields=["title", "orientation"])


def move_chapter(player: Player, key: str, chapter_id: int, place: int) -> None:
    """`place` counts from 0."""
    with changing(player, key) as study:
        chapters = [*study.chapters.exclude(pk=chapter_id).only("study", "order")]
        chapters.insert(place, chapter_of(study, chapter_id))
        for order, chapter in enumerate(chapters):
            chapter.order = order
        Chapter.objects.bulk_update(chapters, ["order"])


def delete_chapter(player: Player, key: str, chapter_id: int, revision: int) -> None:
    """Only as it was at the `revision` that the player saw. One that is gone is no fault."""
    with changing(player, key) as study:
        if not study.chapters.exclude(pk=chapter_id).exists():
            raise Refused("lastChapter", "A study needs one chapter. Add another one first.")
        if study.chapters.filter(pk=chapter_id).exclude(revision=revision).exists():
            raise Refused(
                "changedMeanwhile", "This chapter was just changed in another tab, so it stays."
            )
        study.chapters.filter(pk=chapter_id).delete()


def _required(title: str) -> str:
    if title := tidy_title(title):
        return title
    raise Refused("invalidArgument", "Give it a name.")
