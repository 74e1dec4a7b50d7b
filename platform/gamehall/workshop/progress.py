"""How far players have come with the lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from gamehall.games.simulation import Lesson
from gamehall.workshop.models import Draft, PassedLesson
from gamehall.workshop.simulators import WorkshopGame, workshop_games


@dataclass(frozen=True)
class Step:
    """One lesson of one player."""

    game: WorkshopGame
    lesson: Lesson
    number: int
    is_started: bool
    is_passed: bool

    @property
    def url(self) -> str:
        return reverse("workshop:lesson", args=[self.game.label, self.lesson.id])


class Progress:
    """Two queries, however many players."""

    def __init__(self, player_ids: Sequence[int]) -> None:
        key = ("player", "game", "lesson")
        self._started = set(Draft.objects.filter(player__in=player_ids).values_list(*key))
        self._passed = set(PassedLesson.objects.filter(player__in=player_ids).values_list(*key))
        self.games = workshop_games()

    def in_game(self, player_id: int | None, game: WorkshopGame) -> list[Step]:
        steps = []
        for number, lesson in enumerate(game.simulator.lessons, start=1):
            key = (player_id, game.label, lesson.id)
            steps.append(Step(game, lesson, number, key in self._started, key in self._passed))
        return steps

    def in_all(self, player_id: int | None) -> list[Step]:
        return [step for game in self.games for step in self.in_game(player_id, game)]
