"""The games that take part in the workshop."""

from collections.abc import Iterable
from dataclasses import dataclass

from gamehall.games import GameConfig, games
from gamehall.games.simulation import Lesson, Simulator, TeamMode, TrialMap
from gamehall.identity.models import Player
from gamehall.refusal import Refused
from gamehall.workshop import models
from gamehall.workshop.lesson_content import stored_content
from gamehall.workshop.trials.match_game import TEAM_SIZE

CLASSIC = models.CLASSIC

LessonKey = tuple[str, str]
"""A game's label and a lesson's id."""


@dataclass(frozen=True)
class WorkshopGame:
    config: GameConfig
    simulator: Simulator

    @property
    def label(self) -> str:
        return self.config.label

    def lesson(self, lesson_id: str) -> Lesson:
        """The game's or a teacher's. For an id from a client, use `authoring.access`."""
        for _, lesson in _lessons_of([self], {(self.label, lesson_id)}).values():
            return lesson
        raise no_such_lesson()

    def own_lesson(self, row: models.OwnLesson, stored: str) -> Lesson:
        """`stored` is one of the row's two texts."""
        return stored_content(stored).as_lesson(row.pk, self.simulator.figures, row.edition)

    def modes(self) -> dict[str, Simulator | TeamMode]:
        """By id: the classic game, and then the team mode if there is one."""
        teams = self.simulator.team_mode
        return {CLASSIC: self.simulator, **({teams.id: teams} if teams else {})}

    def mode(self, mode_id: str) -> Simulator | TeamMode:
        if mode := self.modes().get(mode_id):
            return mode
        raise Refused("notFound", "This game has no such mode.")

    def team_mode(self, mode_id: str) -> TeamMode | None:
        """None for the classic game."""
        return mode if isinstance(mode := self.mode(mode_id), TeamMode) else None

    def team_size(self, mode_id: str) -> int:
        """How many copies of a bot play for it."""
        return TEAM_SIZE if self.team_mode(mode_id) else 1

    def maps_for(self, player: Player | None, mode_id: str = CLASSIC) -> list[TrialMap]:
        """The game's maps, and then those that the player has drawn or that are public."""
        own_maps = self.simulator.own_maps if mode_id == CLASSIC else None
        return [*self.mode(mode_id).maps, *(own_maps(player) if own_maps else ())]

    def maps_by_id(self, mode_id: str = CLASSIC) -> dict[str, TrialMap]:
        return {each.id: each for each in self.mode(mode_id).maps}


def workshop_games() -> list[WorkshopGame]:
    return [WorkshopGame(game, simulator) for game in games() if (simulator := game.simulation())]


def find_game(label: str) -> WorkshopGame:
    for game in games():
        if game.label == label and (simulator := game.simulation()):
            return WorkshopGame(game, simulator)
    raise Refused("notFound", "The workshop has no such game.")


def find_lessons(keys: Iterable[LessonKey]) -> dict[LessonKey, tuple[WorkshopGame, Lesson]]:
    """Those that exist, in one query at most. It does not ask who may see them."""
    return _lessons_of(workshop_games(), set(keys))


def no_such_lesson() -> Refused:
    return Refused("notFound", "There is no such lesson.")


def _lessons_of(
    among: Iterable[WorkshopGame], keys: set[LessonKey]
) -> dict[LessonKey, tuple[WorkshopGame, Lesson]]:
    by_label = {game.label: game for game in among}
    found = {
        (label, lesson.id): (game, lesson)
        for label, game in by_label.items()
        for lesson in game.simulator.lessons
        if (label, lesson.id) in keys
    }
    own_ids = [lesson_id for _, lesson_id in keys if models.is_own(lesson_id)]
    released = models.OwnLesson.objects.exclude(released="").defer("written")
    for row in released.filter(pk__in=own_ids) if own_ids else ():
        if (row.game, row.pk) in keys and (game := by_label.get(row.game)):
            found[row.game, row.pk] = game, game.own_lesson(row, row.released)
    return found
