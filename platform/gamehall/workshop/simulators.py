"""The games that take part in the workshop."""

from dataclasses import dataclass

from gamehall.games import GameConfig, games
from gamehall.games.simulation import Lesson, Simulator, TeamMode, TrialMap
from gamehall.refusal import Refused
from gamehall.workshop.trials.match_game import TEAM_SIZE

CLASSIC = "classic"


@dataclass(frozen=True)
class WorkshopGame:
    config: GameConfig
    simulator: Simulator

    @property
    def label(self) -> str:
        return self.config.label

    def lesson(self, lesson_id: str) -> Lesson:
        for lesson in self.simulator.lessons:
            if lesson.id == lesson_id:
                return lesson
        raise Refused("notFound", "There is no such lesson.")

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

    def maps_by_id(self, mode_id: str = CLASSIC) -> dict[str, TrialMap]:
        return {each.id: each for each in self.mode(mode_id).maps}


def workshop_games() -> list[WorkshopGame]:
    return [WorkshopGame(game, simulator) for game in games() if (simulator := game.simulation())]


def find_game(label: str) -> WorkshopGame:
    for game in games():
        if game.label == label and (simulator := game.simulation()):
            return WorkshopGame(game, simulator)
    raise Refused("notFound", "The workshop has no such game.")
