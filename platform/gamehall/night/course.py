"""A night's course. An action names its stage, so one that is repeated or late does nothing."""

from collections.abc import Iterator, Mapping
from random import Random

from asgiref.sync import async_to_sync
from django.utils import timezone

from gamehall.events.changes import changing, refuse_if_over
from gamehall.events.models import Entrant
from gamehall.night.clock import set_clock
from gamehall.night.models import (
    MAX_LABEL_LENGTH,
    MAX_STAGES,
    Night,
    NightStage,
    Placing,
    too_many_stages,
)
from gamehall.night.planning.offers import Choice
from gamehall.night.points import award
from gamehall.night.runs import as_run, kind_of
from gamehall.night.stages import Mark
from gamehall.night.teams import TeamStage
from gamehall.night.teams.dealing import Deal, mix
from gamehall.refusal import Refused
from gamehall.text import to_columns

Status = NightStage.Status


def start_stage(night: Night, key: str) -> None:
    with changing(night) as night:
        stage = night.stages.filter(key=key, status=Status.WAITING).first()
        if stage is None or night.running_stage():
            return
        if (kind := kind_of(stage)) is None:
            raise Refused("noSuchGame", "This hall no longer has that game. Skip the stage.")
        if not Entrant.objects.playing().filter(event=night).exists():
            raise Refused("nightEmpty", "Nobody has joined yet.")
        # A banned player is in the line-up too, so that they can play once the ban is lifted.
        entrants = night.entrants.filter(status=Entrant.Status.PLAYING, player__isnull=False)
        stage.lineup = list(entrants.values_list("player_id", flat=True))
        if isinstance(kind, TeamStage):
            stage.lineup = mix(stage.lineup, _team_mates_so_far(night), Random())
        stage.status, stage.starters, night.played = Status.RUNNING, len(stage.lineup), True
        stage.save()
        _put_next(night, stage)
        set_clock(stage, kind.time_limit_s(stage.settings))


def add_stage(night: Night, choice: Choice, seen_count: int) -> None:
    """At the playlist's end, if that has as many stages as the organiser saw."""
    with changing(night) as night:
        positions = list(night.stages.values_list("position", flat=True))
        if len(positions) != seen_count:
            return
        if not night.can_go_on:
            refuse_if_over(night)
        if len(positions) >= MAX_STAGES:
            raise too_many_stages()
        choice.as_stage(night.pk, max(positions, default=0) + 1).save()
        night.ended = None


def choose_next(night: Night, key: str) -> None:
    with changing(night) as night:
        if stage := night.stages.filter(key=key, status=Status.WAITING).first():
            _put_next(night, stage)


def skip_stage(night: Night, key: str, seen_status: str = "") -> None:
    """It gives no points. An organiser who saw the stage waiting does not skip it once it runs."""
    with changing(night) as night:
        stage = night.stages.filter(key=key, status__in=NightStage.UNFINISHED).first()
        if stage is None or seen_status not in ("", stage.status):
            return
        night.stages.filter(key=key).update(status=Status.SKIPPED)
        _end_if_played(night)
    if stage.status == Status.RUNNING and (kind := kind_of(stage)):
        async_to_sync(kind.close)(as_run(stage))


def finish_stage(night: Night, key: str) -> None:
    """End a running stage now. It is scored as it stands."""
    with changing(night) as night:
        if (running := night.running_stage()) and running.key == key:
            set_clock(running, 0)


def call_off(night: Night) -> None:
    """Within `changing`. The night ends once its running stage has been scored."""
    skipped = night.stages.filter(status__in=NightStage.UNFINISHED)
    if (running := night.running_stage()) and kind_of(running):
        set_clock(running, 0)
        skipped = skipped.exclude(pk=running.pk)
    skipped.update(status=Status.SKIPPED)
    _end_if_played(night)


def store_placings(stage: NightStage, marks: Mapping[int, Mark]) -> bool:
    """Store a running stage's final marks. False if it was ended or skipped meanwhile."""
    with changing(stage.night) as night:
        if night.running_stage() != stage:
            return False
        entrants = {entrant.player_id: entrant for entrant in night.entrants.all()}
        merits = {player: mark.merit for player, mark in marks.items() if player in entrants}
        placings = []
        for player, (place, points) in award(merits).items():
            placing = Placing(stage=stage, entrant=entrants[player], place=place, points=points)
            label, placing.label_phrase = to_columns(marks[player].label)
            placing.label = label[:MAX_LABEL_LENGTH]
            placings.append(placing)
        Placing.objects.bulk_create(placings)
        night.stages.filter(pk=stage.pk).update(status=Status.DONE)
        _end_if_played(night)
        return True


def _put_next(night: Night, chosen: NightStage) -> None:
    """Ahead of all that wait, so that the playlist is in the order in which it is played."""
    others = night.stages.exclude(pk=chosen.pk)
    played, waiting = others.exclude(status=Status.WAITING), others.filter(status=Status.WAITING)
    for position, stage in enumerate([*played, chosen, *waiting]):
        if stage.position != position:
            night.stages.filter(pk=stage.pk).update(position=position)


def _team_mates_so_far(night: Night) -> Iterator[tuple[int, int]]:
    for stage in night.stages.filter(status=Status.DONE):
        if isinstance(kind_of(stage), TeamStage):
            yield from Deal(stage.starters).team_mates(stage.lineup)


def _end_if_played(night: Night) -> None:
    if not night.stages.filter(status__in=NightStage.UNFINISHED).exists():
        night.ended = timezone.now()
