"""Stages in which two teams play each other, in as many games side by side as it takes."""

from gamehall.night.teams.games import StageGame, find_side
from gamehall.night.teams.stage import TeamStage, TeamStageForm

__all__ = ["StageGame", "TeamStage", "TeamStageForm", "find_side"]
