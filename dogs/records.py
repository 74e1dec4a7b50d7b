"""The runs of retired dogs, kept among the hall's results. These functions query the database."""

from collections.abc import Iterable

from msgspec import Struct

from dogs.models import RunDetails
from dogs.own_maps.ids import is_edition
from dogs.phrases import POINTS_IN_TOWN, town_phrase
from dogs.rules.events import Ending
from dogs.wire import Record
from gamehall.results.models import Result
from gamehall.results.recording import record

GAME = "dogs"
RIVALS = "rivals"
PUBLIC, PRIVATE, NIGHT = "public", "private", "night"
ON_DRAWN_MAP = {PRIVATE: "private-drawn", NIGHT: "night-drawn"}
"""No table ranks these, since a map's author says what its things are worth."""


class Place(Struct, frozen=True):
    """Where runs take place."""

    category: str
    map_id: str
    town_name: str
    room: str = ""
    """The code of a private room, or the key of a hunt."""


class Run(Struct, frozen=True):
    uid: str
    player_id: int | None
    record: Record
    dash: bool = False
    ending: Ending = "finished"


def on_any_map(category: str) -> tuple[str, str]:
    return category, ON_DRAWN_MAP[category]


def store_runs(runs: Iterable[Run], place: Place) -> None:
    """Only a public run is a record. Any other is stored for its player's profile alone."""
    for run in runs:
        if place.category == PUBLIC or run.player_id is not None:
            _store_run(run, place)


def _store_run(run: Run, place: Place) -> None:
    is_unranked = place.category != PUBLIC and is_edition(place.map_id)
    result = record(
        run.uid,
        game=GAME,
        category=ON_DRAWN_MAP[place.category] if is_unranked else place.category,
        player_id=run.player_id,
        name=run.record.name,
        score=run.record.score,
        duration_ms=round(run.record.play_time * 1000),
        summary=POINTS_IN_TOWN(count=run.record.score, town=town_phrase(place.town_name)),
    )
    if result.pk is not None:
        details = RunDetails(
            result=result, map_id=place.map_id, room=place.room, dash=run.dash, ending=run.ending
        )
        RunDetails.objects.bulk_create([details], ignore_conflicts=True)


def stored_among(uids: Iterable[str]) -> set[str]:
    return set(Result.objects.filter(uid__in=uids).values_list("uid", flat=True))


def hunt_scores(key: str) -> dict[int, int]:
    """By player id, the points with which dogs have left a hunt."""
    runs = RunDetails.objects.filter(
        room=key, result__category__in=on_any_map(NIGHT), result__score__gt=0
    )
    return dict(runs.order_by("pk").values_list("result__player", "result__score"))


def best_records(start: int, count: int) -> list[Record]:
    """Under the names that the dogs joined with, which a rename of their player replaces."""
    rows = (
        Result.objects.visible(GAME, PUBLIC)
        .order_by("-score", "duration_ms", "name", "pk")
        .values_list("name", "score", "duration_ms")
    )
    return [Record(name, score, ms / 1000) for name, score, ms in rows[start : start + count]]
