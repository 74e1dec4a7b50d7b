"""Where games import the types with which they become a stage of a game night."""

from gamehall.games.stages import Mark, Progress, Stage, StageRun

__all__ = ["Mark", "Progress", "Stage", "StageRun"]
