"""The runs of retired dogs, kept among the hall's results. These functions query the database."""

from collections.abc import Iterable

from msgspec import Struct

from dogs.wire import Record
from gamehall.results.models import Result
from gamehall.results.recording import record

GAME = "dogs"
PUBLIC, PRIVATE, NIGHT = "public", "private", "night"


class Run(Struct, frozen=True):
    uid: str
    player_id: int | None
    record: Record


def store_runs(runs: Iterable[Run], category: str, place: str) -> None:
    """Only a public run is a record. Any other is stored for its player's profile alone."""
    for run in runs:
        if category == PUBLIC or run.player_id is not None:
            record(
                run.uid,
                game=GAME,
                category=category,
                player_id=run.player_id,
                name=run.record.name,
                score=run.record.score,
                duration_ms=round(run.record.play_time * 1000),
                summary=f"{run.record.score} points in {place}",
            )


def stored_among(uids: Iterable[str]) -> set[str]:
    return set(Result.objects.filter(uid__in=uids).values_list("uid", flat=True))


def best_records(start: int, count: int) -> list[Record]:
    rows = (
        Result.objects.visible(GAME, PUBLIC)
        .exclude(player__banned=True)
        .order_by("-score", "duration_ms", "name", "pk")
        .values_list("name", "score", "duration_ms")
    )
    return [Record(name, score, ms / 1000) for name, score, ms in rows[start : start + count]]
