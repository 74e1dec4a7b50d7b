"""A night's course. Orders name their stage, so one that is repeated or late does nothing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from gamehall.classes.models import Classroom
from gamehall.games.stages import Mark
from gamehall.identity.models import Player
from gamehall.night.changes.locking import changing, lock_player
from gamehall.night.clock import set_clock
from gamehall.night.models import (
    MAX_LABEL_LENGTH,
    Entrant,
    Night,
    NightStage,
    Placing,
    new_night_code,
)
from gamehall.night.names import own_names
from gamehall.night.points import award
from gamehall.night.runs import kind_of
from gamehall.refusal import Refused
from gamehall.text import to_columns

Status = NightStage.Status


@transaction.atomic
def create_night(
    host: Player,
    title: str,
    stages: Sequence[tuple[str, Mapping[str, Any]]],
    classroom: Classroom | None = None,
) -> Night:
    lock_player(host)
    is_new = False
    while not is_new:
        night, is_new = Night.objects.get_or_create(
            code=new_night_code(), defaults={"host": host, "title": title, "classroom": classroom}
        )
    for game, settings in stages:
        night.stages.create(game=game, settings=settings)
    return night


def start_stage(night: Night, key: str) -> None:
    with changing(night) as running:
        stage = night.stages.filter(key=key, status=Status.WAITING).first()
        if running or stage is None:
            return
        if (kind := kind_of(stage)) is None:
            raise Refused("noSuchGame", "This hall no longer has that game. Skip the stage.")
        if not night.entrants.present().exists():
            raise Refused("nightEmpty", "Nobody has joined yet.")
        # A banned player is in the line-up too, so that they can play once the ban is lifted.
        entrants = night.entrants.filter(removed=False, player__isnull=False)
        stage.lineup = list(entrants.values_list("player_id", flat=True))
        stage.status, stage.starters = Status.RUNNING, len(stage.lineup)
        stage.save()
        set_clock(stage, kind.time_limit_s(stage.settings))


def skip_stage(night: Night, key: str, seen_status: str = "") -> NightStage | None:
    """It gives no points. Returns the stage if it was running, for the caller to close.

    A host who saw the stage waiting does not skip it once it runs.
    """
    with _settling_at_the_end(night) as running:
        stages = night.stages.filter(key=key).exclude(status=Status.DONE)
        if seen_status:
            stages = stages.filter(status=seen_status)
        is_skipped = stages.update(status=Status.SKIPPED)
        return running if is_skipped and running and running.key == key else None


def finish_stage(night: Night, key: str) -> None:
    """End a running stage now. It is scored as it stands."""
    with changing(night) as running:
        if running and running.key == key:
            set_clock(running, 0)


def end_night(night: Night) -> None:
    with _settling_at_the_end(night) as running:
        if running:
            set_clock(running, 0)
        night.stages.filter(status=Status.WAITING).update(status=Status.SKIPPED)


def store_placings(stage: NightStage, marks: Mapping[int, Mark]) -> bool:
    """Store a running stage's final marks. False if it was ended or skipped meanwhile."""
    with _settling_at_the_end(stage.night) as running:
        if running != stage:
            return False
        entrants = {entrant.player_id: entrant for entrant in stage.night.entrants.all()}
        merits = {player: mark.merit for player, mark in marks.items() if player in entrants}
        placings = []
        for player, (place, points) in award(merits).items():
            placing = Placing(stage=stage, entrant=entrants[player], place=place, points=points)
            label, placing.label_phrase = to_columns(marks[player].label)
            placing.label = label[:MAX_LABEL_LENGTH]
            placings.append(placing)
        Placing.objects.bulk_create(placings)
        NightStage.objects.filter(pk=stage.pk).update(status=Status.DONE)
        return True


@contextmanager
def _settling_at_the_end(night: Night) -> Iterator[NightStage | None]:
    """`changing`, for a change that may end the night. Its names and who is ranked then stand."""
    with changing(night) as running:
        was_over = night.is_over()
        yield running
        if night.is_over() and not was_over:
            entrants = list(night.entrants.exclude(player=None).select_related("player"))
            names = own_names(entrants)
            for entrant in entrants:
                entrant.alias = names[entrant.pk]
                entrant.removed |= entrant.is_banned
            Entrant.objects.bulk_update(entrants, ["alias", "removed"])
