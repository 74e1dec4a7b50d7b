"""How far players have come with the lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import BooleanField, ExpressionWrapper, Q
from django.urls import reverse

from gamehall.assignments.standings import refuted_passes
from gamehall.games.simulation import Lesson
from gamehall.identity.locking import lock_player
from gamehall.identity.models import Player
from gamehall.workshop.course import course_of
from gamehall.workshop.models import Draft, PassedLesson
from gamehall.workshop.simulators import WorkshopGame, workshop_games
from gamehall.workshop.tasks.lessons import lesson_task_id


@dataclass(frozen=True)
class Step:
    """One lesson of one player."""

    game: WorkshopGame
    lesson: Lesson
    number: int
    is_started: bool
    is_passed: bool
    has_reached_harder: bool

    @property
    def url(self) -> str:
        return reverse("workshop:lesson", args=[self.game.label, self.lesson.id])


class Progress:
    """A few queries, however many players.

    A pass that did not hold is only begun. Given a class, only its own teachers' verdicts count.
    """

    def __init__(self, player_ids: Sequence[int], class_id: int | None = None) -> None:
        key = ("player", "game", "lesson")
        self._started = set(Draft.objects.filter(player__in=player_ids).values_list(*key))
        passes = PassedLesson.objects.filter(player__in=player_ids)
        has_harder = ExpressionWrapper(~Q(harder_source=""), BooleanField())
        self._passed = {row[:-1]: row[-1] for row in passes.values_list(*key, has_harder)}
        refuted = refuted_passes(player_ids, class_id) if self._passed else set()
        for pk, label, lesson_id in list(self._passed):
            if (pk, lesson_task_id(label, lesson_id)) in refuted:
                del self._passed[pk, label, lesson_id]
                self._started.add((pk, label, lesson_id))
        self.games = workshop_games()
        self._course = course_of(self.games)

    def in_all(self, player_id: int | None) -> list[Step]:
        """In the course's order."""
        return [
            self.step(player_id, game, lesson, number)
            for number, (game, lesson) in enumerate(self._course, start=1)
        ]

    def step(
        self, player_id: int | None, game: WorkshopGame, lesson: Lesson, number: int = 0
    ) -> Step:
        """A lesson that is outside the course has no number."""
        key = (player_id, game.label, lesson.id)
        is_started, is_passed = key in self._started, key in self._passed
        return Step(game, lesson, number, is_started, is_passed, self._passed.get(key, False))


@transaction.atomic
def store_pass(
    player: Player, label: str, lesson: Lesson, source: str, *, reached_harder: bool
) -> None:
    """The harder goal stays reached after a plainer pass, unless the lesson has changed since."""
    lock_player(player)
    place = {"player": player, "game": label, "lesson": lesson.id}
    passed = PassedLesson.objects.filter(**place).first() or PassedLesson(**place)
    if lesson.harder and reached_harder:
        passed.harder_source = source
    elif passed.edition != lesson.edition:
        passed.harder_source = ""
    passed.source, passed.edition = source, lesson.edition
    passed.save()
