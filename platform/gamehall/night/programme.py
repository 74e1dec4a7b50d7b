"""Every change to a night. Each locks the night first, so that two nodes cannot disagree."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from gamehall.games.stages import Mark
from gamehall.identity.models import Player
from gamehall.night.models import Night, NightStage, Placing, new_night_code
from gamehall.night.points import award
from gamehall.night.runs import stage_kinds
from gamehall.refusal import Refused

MAX_ENTRANTS = 60
Status = NightStage.Status


@transaction.atomic
def create_night(
    host: Player, title: str, stages: Sequence[tuple[str, Mapping[str, Any]]]
) -> Night:
    is_new = False
    while not is_new:
        night, is_new = Night.objects.get_or_create(
            code=new_night_code(), defaults={"host": host, "title": title}
        )
    for game, settings in stages:
        night.stages.create(game=game, settings=settings)
    return night


@transaction.atomic
def join(night: Night, player: Player) -> None:
    """Joining again is harmless. A latecomer goes straight into the running stage."""
    running = _lock(night)
    if entrant := night.entrants.filter(player=player).first():
        if entrant.removed:
            raise Refused("forbidden", "The host has removed you from this night.")
        return
    if not running and not night.stages.filter(status=Status.WAITING).exists():
        raise Refused("nightOver", "This night is over.")
    if night.entrants.filter(removed=False).count() >= MAX_ENTRANTS:
        raise Refused("nightFull", f"This night is full: it holds {MAX_ENTRANTS} people.")
    night.entrants.create(player=player)
    if running:
        running.lineup.append(player.pk)
        running.save(update_fields=["lineup"])


@transaction.atomic
def start_stage(night: Night, key: str) -> None:
    """The host names the stage, so that a double click starts one and not two."""
    running = _lock(night)
    stage = night.stages.filter(key=key, status=Status.WAITING).first()
    if running or stage is None:
        return
    if stage.game not in stage_kinds():
        raise Refused("noSuchGame", "This hall no longer has that game. Skip the stage.")
    stage.lineup = list(night.entrants.filter(removed=False).values_list("player_id", flat=True))
    if not stage.lineup:
        raise Refused("nightEmpty", "Nobody has joined yet.")
    limit_s = stage_kinds()[stage.game].time_limit_s(stage.settings)
    stage.status, stage.starters = Status.RUNNING, len(stage.lineup)
    stage.ends_at = timezone.now() + timedelta(seconds=limit_s)
    stage.save()


@transaction.atomic
def skip_stage(night: Night, key: str) -> NightStage | None:
    """It gives no points. Returns the stage if it was running, for the caller to close."""
    running = _lock(night)
    night.stages.filter(key=key).exclude(status=Status.DONE).update(status=Status.SKIPPED)
    return running if running and running.key == key else None


def call_time(night: Night, key: str) -> None:
    """End a running stage now, and score it as it stands."""
    night.stages.filter(key=key, status=Status.RUNNING).update(ends_at=timezone.now())


@transaction.atomic
def end_night(night: Night) -> None:
    if running := _lock(night):
        call_time(night, running.key)
    night.stages.filter(status=Status.WAITING).update(status=Status.SKIPPED)


@transaction.atomic
def remove_entrant(night: Night, entrant_id: int) -> tuple[int, str] | None:
    """If a stage runs, returns their player's id and its key, for the caller to put them out."""
    running = _lock(night)
    entrants = night.entrants.filter(pk=entrant_id)
    entrants.update(removed=True)
    entrant = entrants.first()
    return (entrant.player_id, running.key) if entrant and running else None


@transaction.atomic
def settle(stage: NightStage, marks: Mapping[int, Mark]) -> bool:
    """Store a running stage's final marks. False if it was settled or skipped meanwhile."""
    if _lock(stage.night) != stage:
        return False
    entrants = {e.player_id: e for e in stage.night.entrants.filter(removed=False)}
    awards = award({player: mark.merit for player, mark in marks.items() if player in entrants})
    Placing.objects.bulk_create(
        Placing(
            stage=stage,
            entrant=entrants[player],
            place=place,
            points=points,
            label=str(marks[player].label)[:100],
        )
        for player, (place, points) in awards.items()
    )
    NightStage.objects.filter(pk=stage.pk).update(status=Status.DONE)
    return True


def _lock(night: Night) -> NightStage | None:
    """Lock the night, and return its running stage."""
    Night.objects.select_for_update().get(pk=night.pk)
    return night.stages.filter(status=Status.RUNNING).first()
