"""Finds the stages that are running. These functions query the database."""

from django.db.models import QuerySet

from gamehall.identity.models import Player
from gamehall.night.models import NightStage
from gamehall.night.stages import StageRun


def running_stages() -> QuerySet[NightStage]:
    return NightStage.objects.filter(status=NightStage.Status.RUNNING)


def as_run(stage: NightStage) -> StageRun:
    assert stage.ends_at is not None, "a stage has an end from when it starts"
    return StageRun(stage.key, stage.settings, tuple(stage.lineup), stage.starters, stage.ends_at)


def find_run(key: str) -> StageRun | None:
    stage = running_stages().filter(key=key).first() if key.isalnum() else None
    return as_run(stage) if stage else None


def running_stage_of(player: Player) -> NightStage | None:
    """The stage that a player is in now. Of two nights, the one joined last counts."""
    entered = running_stages().filter(
        night__entrants__player=player, night__entrants__removed=False
    )
    return entered.select_related("night").order_by("night__entrants__pk").last()
