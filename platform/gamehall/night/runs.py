"""Finds nights, and the stages that are running. These functions query the database."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from gamehall.games import games
from gamehall.games.stages import Stage, StageRun
from gamehall.identity.models import Player
from gamehall.night.clock import deadline
from gamehall.night.models import Entrant, Night, NightStage
from gamehall.night.names import shown_names
from gamehall.refusal import Refused

ABANDONED_AFTER = timedelta(hours=3)
"""A night that was never ended stops following its players around the hall."""


def running_stages() -> QuerySet[NightStage]:
    return NightStage.objects.filter(status=NightStage.Status.RUNNING)


def as_run(stage: NightStage) -> StageRun:
    entrants = Entrant.objects.filter(night=stage.night_id).select_related("player")
    shown = shown_names(entrants)
    names = {
        e.player_id: shown[e.pk] for e in entrants if e.player_id and e.is_ranked(is_over=False)
    }
    return StageRun(
        key=stage.key,
        settings=stage.settings,
        lineup=tuple(stage.lineup),
        starters=stage.starters,
        ends_at=deadline(stage),
        removed=frozenset(stage.lineup).difference(names),
        names=names,
    )


def find_run(key: str) -> StageRun | None:
    stage = running_stages().filter(key=key).first() if key.isalnum() else None
    return as_run(stage) if stage else None


def running_stage_of(player: Player, key: str = "") -> NightStage | None:
    """The stage that a player is in now. Of several, the one with this key, or the last joined."""
    entered = running_stages().filter(
        night__entrants__player=player, night__entrants__removed=False
    )
    stages = list(entered.select_related("night").order_by("-night__entrants__pk"))
    return max(stages, key=lambda stage: stage.key == key, default=None)


def stage_kinds() -> dict[str, Stage]:
    """What a night can hold, by the label of the game."""
    return {game.label: stage for game in games() if (stage := game.stage())}


def kind_of(stage: NightStage) -> Stage | None:
    """What runs a stage. None if its game has been taken out of the hall."""
    kind = stage_kinds().get(stage.game)
    return kind.variant(stage.settings) if kind else None


def find_night(code: str) -> Night:
    """Codes are typed, so case and blanks don't matter. Raises `Refused`."""
    code = "".join(code.split()).upper()
    night = Night.objects.filter(code=code).first() if code.isalnum() else None
    if night is None:
        raise Refused("notFound", "There is no game night with this code.")
    return night


def current_entry(player: Player, stage_key: str) -> Entrant | None:
    """A player's place in the night that a page should follow, if any.

    A stage's page may load just after the stage ended, so the key that it was opened with comes
    first. Then comes a night with a running stage, and then one that is waiting for its next.
    """
    entries = player.entries.select_related("night")
    if stage_key.isalnum() and (entry := entries.filter(night__stages__key=stage_key).first()):
        return entry
    unfinished = entries.present().filter(
        Q(night__stages__status=NightStage.Status.RUNNING)
        | Q(
            night__stages__status=NightStage.Status.WAITING,
            night__changed__gt=timezone.now() - ABANDONED_AFTER,
        )
    )
    # "running" sorts before "waiting".
    return unfinished.order_by("night__stages__status", "-pk").first()
