"""Finds the stages that are running. These functions query the database."""

from django.db.models import QuerySet

from gamehall.events.models import Entrant
from gamehall.games import games
from gamehall.identity.models import Player
from gamehall.night.clock import deadline
from gamehall.night.models import NightStage
from gamehall.night.stages import Stage, StageRun


def running_stages() -> QuerySet[NightStage]:
    return NightStage.objects.filter(status=NightStage.Status.RUNNING)


def as_run(stage: NightStage) -> StageRun:
    playing = Entrant.objects.playing().filter(event=stage.night_id)
    names = dict(playing.values_list("player", "name"))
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


def names_in_stage(key: str) -> dict[int, str]:
    """By player id, as the stage's night calls them, also once it is over. Without the banned."""
    entrants = Entrant.objects.filter(event__night__stages__key=key, player__banned=False)
    return dict(entrants.values_list("player", "name"))


def running_stage_of(player: Player, key: str = "") -> NightStage | None:
    """The stage that a player is in now. Of several, the one with this key, or the last joined."""
    entered = running_stages().filter(
        night__entrants__player=player, night__entrants__status=Entrant.Status.PLAYING
    )
    stages = list(entered.order_by("-night__entrants__pk"))
    return max(stages, key=lambda stage: stage.key == key, default=None)


def entrant_in_stage(player: Player, key: str) -> Entrant | None:
    """Also once the stage is over, since its page may load just after that."""
    if not key.isalnum():
        return None
    return player.entries.filter(event__night__stages__key=key).select_related("event").first()


def kind_of(stage: NightStage) -> Stage | None:
    """What runs a stage. None if its game has been taken out of the hall."""
    game = next((game for game in games() if game.label == stage.game), None)
    kind = game.stages().get(stage.mode) if game else None
    return kind.variant(stage.settings) if kind else None
