"""Lessons as tasks. A key is the game's label and the lesson's id: `dogs:street`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby

from django.contrib.auth.models import User
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from gamehall.games.simulation import Lesson
from gamehall.games.tasks import Attempt, Evidence, Exhibit, Task, TaskGroup, TaskKind
from gamehall.workshop.authoring.access import settable_lessons
from gamehall.workshop.checks import describe_check, mode_of
from gamehall.workshop.course import Week, course_of
from gamehall.workshop.models import Draft, PassedLesson
from gamehall.workshop.runtime import describe_runtime
from gamehall.workshop.simulators import WorkshopGame, find_lessons, workshop_games

GameLesson = tuple[WorkshopGame, Lesson]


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
        games = workshop_games()
        for week, lessons in groupby(course_of(games), lambda pair: pair[1].week):
            values = {"number": week, "topic": Week(week, []).topic}
            title = _("Week %(number)s: %(topic)s") % values if week else _("Bot lessons")
            yield TaskGroup(title, self._tasks(lessons))
        if games:
            yield TaskGroup(_("Your own lessons"), self._tasks(settable_lessons(teacher)))

    def find(self, keys: Sequence[str]) -> Iterable[Task]:
        return self._tasks(find_lessons(map(_split, keys)).values())

    def attempts(
        self, keys: Sequence[str], player_ids: Sequence[int]
    ) -> Mapping[tuple[int, str], Attempt]:
        lessons = {place: pair[1] for place, pair in find_lessons(map(_split, keys)).items()}
        theirs = {"player__in": player_ids, "lesson__in": [each.id for each in lessons.values()]}
        drafts = Draft.objects.filter(**theirs).values_list("player", "game", "lesson")
        attempts = {(pk, f"{label}:{lesson_id}"): Attempt() for pk, label, lesson_id in drafts}
        for passed in PassedLesson.objects.filter(**theirs):
            if (place := (passed.game, passed.lesson)) in lessons:
                attempts[passed.player_id, ":".join(place)] = _attempt_of(passed, lessons[place])
        return attempts

    def exhibits(self, key: str, player_id: int) -> Sequence[Exhibit]:
        label, lesson_id = _split(key)
        own = {"player": player_id, "game": label, "lesson": lesson_id}
        exhibits = []
        for passed in PassedLesson.objects.filter(**own):
            exhibits.append(Exhibit(_("The code that passed"), passed.source, passed.created))
            exhibits.append(Exhibit(_("The code for the harder goal"), passed.harder_source))
        for draft in Draft.objects.filter(**own):
            exhibits.append(Exhibit(_("In the editor"), draft.source, draft.saved))
        texts = [each.text for each in exhibits]
        return [each for at, each in enumerate(exhibits) if each.text not in ("", *texts[:at])]

    def evidence(self, key: str, player_id: int) -> Evidence | None:
        [(game, lesson)] = find_lessons([_split(key)]).values()
        passes = PassedLesson.objects.filter(player=player_id, game=game.label, lesson=lesson.id)
        if (passed := passes.filter(edition=lesson.edition).first()) is None:
            return None
        data = {
            "runtime": describe_runtime(game, mode_of(game, lesson)),
            "lesson": describe_check(game, lesson),
            "source": passed.source,
            "harderSource": passed.harder_source,
        }
        return Evidence(_claim_of(passed), static("workshop/confirming.js"), data)

    def _tasks(self, lessons: Iterable[GameLesson]) -> list[Task]:
        return [
            Task(
                kind=self,
                key=f"{game.label}:{lesson.id}",
                title=lesson.title,
                url=reverse("workshop:lesson", args=[game.label, lesson.id]),
                needs=editor_needs(game.label),
            )
            for game, lesson in lessons
        ]


def _split(key: str) -> tuple[str, str]:
    label, _colon, lesson_id = key.partition(":")
    return label, lesson_id


def _attempt_of(passed: PassedLesson, lesson: Lesson) -> Attempt:
    """A pass of an earlier edition counts, and there is nothing left to check it by."""
    is_current = passed.edition == lesson.edition
    return Attempt(
        is_done=True,
        has_star=bool(passed.harder_source),
        detail="" if is_current else _("Earlier version"),
        claim=_claim_of(passed),
        is_checkable=is_current,
    )


def _claim_of(passed: PassedLesson) -> str:
    work = json.dumps([passed.edition, passed.source, passed.harder_source])
    return sha256(work.encode()).hexdigest()
