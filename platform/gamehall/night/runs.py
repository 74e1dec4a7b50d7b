"""Finds the stages that are running. These functions query the database."""

from django.db.models import Q, QuerySet

from gamehall.games import games
from gamehall.games.stages import Stage, StageRun
from gamehall.identity.models import Player
from gamehall.night.models import Entrant, Night, NightStage
from gamehall.refusal import Refused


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


def stage_kinds() -> dict[str, Stage]:
    """What a night can hold, by the label of the game."""
    return {game.label: stage for game in games() if (stage := game.stage())}


def find_night(code: str) -> Night:
    """Codes are typed, so case and blanks around them don't matter. Raises `Refused`."""
    code = code.strip().upper()
    night = Night.objects.filter(code=code).first() if code.isalnum() else None
    if night is None:
        raise Refused("notFound", "There is no game night with this code.")
    return night


def current_entry(player: Player, stage_key: str) -> Entrant | None:
    """A player's place in the night that they should be brought back to, if any.

    A page may load just after its stage ended, so the key that it was opened with counts too.
    """
    in_play = Q(night__stages__status=NightStage.Status.RUNNING, removed=False)
    if stage_key.isalnum():
        in_play |= Q(night__stages__key=stage_key)
    return player.entries.filter(in_play).select_related("night").last()
