"""Lessons as tasks. A key is the game's label and the lesson's id: `dogs:street`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import groupby

from django.contrib.auth.models import User
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from gamehall.games.simulation import Lesson
from gamehall.games.tasks import Attempt, Evidence, Exhibit, Task, TaskGroup, TaskKind
from gamehall.refusal import Refused
from gamehall.workshop.checks import describe_check, mode_of
from gamehall.workshop.course import course_of
from gamehall.workshop.models import Draft, PassedLesson
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import WorkshopGame, workshop_games


def lesson_task_id(label: str, lesson_id: str) -> str:
    return f"{LessonTasks.id}:{label}:{lesson_id}"


def editor_needs(label: str) -> list[str]:
    """The paths that an open editor asks for, other than to go live."""
    editor, home = reverse("workshop:editor", args=[label]), reverse("workshop:home")
    orders = ("rules.zip", "stored", "versions", "versions/delete", "pass", "file")
    return [*(editor + order for order in orders), f"{home}draft", f"{home}runtime/*"]


class LessonTasks(TaskKind):
    id = "lesson"

    def offers(self, teacher: User, class_id: int) -> Iterator[TaskGroup]:
        for week, lessons in groupby(course_of(workshop_games()), lambda pair: pair[1].week):
            title = _("Week %(week)s") % {"week": week} if week else _("Bot lessons")
            yield TaskGroup(title, [self._task(game, lesson) for game, lesson in lessons])

    def find(self, keys: Sequence[str]) -> Iterable[Task]:
        return [self._task(game, lesson) for game, lesson in _find_lessons(keys).values()]

    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        lessons = _find_lessons(keys)
        theirs = {"player__in": player_ids, "lesson__in": [each.id for _, each in lessons.values()]}
        drafts = Draft.objects.filter(**theirs).values_list("player", "game", "lesson")
        attempts = {(pk, f"{label}:{lesson_id}"): Attempt() for pk, label, lesson_id in drafts}
        for passed in PassedLesson.objects.filter(**theirs):
            if (key := f"{passed.game}:{passed.lesson}") in lessons:
                attempts[passed.player_id, key] = _attempt_of(passed, lessons[key][1])
        return attempts

    def exhibits(self, key: str, player_id: int) -> Sequence[Exhibit]:
        passed = PassedLesson.objects.filter(**_place(key, player_id)).first()
        draft = Draft.objects.filter(**_place(key, player_id)).first()
        titles: dict[str, str] = {}
        for source, title in (
            (passed and passed.source, _("The code that passed")),
            (passed and passed.harder_source, _("The code that reached the harder goal")),
            (draft and draft.source, _("In the editor now")),
        ):
            if source:
                titles.setdefault(source, title)
        return [Exhibit(title, source) for source, title in titles.items()]

    def evidence(self, key: str, player_id: int) -> Evidence | None:
        game, lesson = _find_lessons([key])[key]
        passes = PassedLesson.objects.filter(**_place(key, player_id), edition=lesson.edition)
        if (passed := passes.first()) is None:
            return None
        data = {
            "runtime": describe_runtime(game, mode_of(game, lesson)),
            "check": describe_check(game, lesson),
            "source": passed.source,
            "harderSource": passed.harder_source,
        }
        return Evidence(_claim_of(passed), static("workshop/confirming.js"), data)

    def _task(self, game: WorkshopGame, lesson: Lesson) -> Task:
        return Task(
            kind=self,
            key=f"{game.label}:{lesson.id}",
            title=lesson.title,
            url=reverse("workshop:lesson", args=[game.label, lesson.id]),
            needs=editor_needs(game.label),
        )


def _find_lessons(keys: Iterable[str]) -> dict[str, tuple[WorkshopGame, Lesson]]:
    games, found = {game.label: game for game in workshop_games()}, {}
    for key in keys:
        label, lesson_id = key.split(":", 1)
        with suppress(KeyError, Refused):
            found[key] = games[label], games[label].lesson(lesson_id)
    return found


def _place(key: str, player_id: int) -> dict[str, object]:
    label, lesson_id = key.split(":", 1)
    return {"player": player_id, "game": label, "lesson": lesson_id}


def _attempt_of(passed: PassedLesson, lesson: Lesson) -> Attempt:
    if passed.edition != lesson.edition:
        return Attempt(is_done=True, detail=_("Earlier version of the lesson"))
    detail = _("Harder goal") if passed.harder_source else ""
    return Attempt(is_done=True, detail=detail, claim=_claim_of(passed))


def _claim_of(passed: PassedLesson) -> str:
    claimed = [passed.game, passed.lesson, passed.edition, passed.source, passed.harder_source]
    return sha256(json.dumps(claimed).encode()).hexdigest()
