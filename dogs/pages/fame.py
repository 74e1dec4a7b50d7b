"""The hall of fame, which compares like with like. These functions query the database."""

from django.db.models import Q, QuerySet
from django.urls import reverse
from msgspec import Struct

from dogs.records import GAME, PUBLIC
from dogs.rules.names import fit_to_show
from dogs.rules.town import Town
from gamehall.identity.models import Player
from gamehall.results.models import Result

ROWS = 5
MAX_RUNS_READ = 1000
BEST_FIRST = ("-score", "duration_ms", "pk")


class Row(Struct, rename="camel", omit_defaults=True):
    rank: int
    name: str
    """Empty if it is not fit to show."""
    score: int
    play_time: float
    mine: bool
    link: str = ""
    """For a moderator: where the admin has this person, or this bot's record."""


def runs_in(town: Town, *, dash: bool) -> Q:
    same = Q(dogs_run__map_id=town.id, dogs_run__dash=dash)
    # A run without details names its town in its summary, and was free of any limit.
    return same if dash else same | Q(dogs_run=None, summary__endswith=f" in {town.name}")


def hall_of_fame(
    town: Town, viewer: Player | None, *, dash: bool, bots: bool, moderator: bool
) -> list[Row]:
    """The best run of each of the leaders, and the viewer's own if it is further down."""
    by_people = Q(player__is_bot=False)
    runs = (
        Result.objects.visible(GAME, PUBLIC)
        .filter(runs_in(town, dash=dash), ~by_people if bots else by_people, score__gt=0)
        .select_related("player")
        .order_by(*BEST_FIRST)
    )
    leaders = _leaders(runs)
    ranked = [(1 + sum(other.score > run.score for other in leaders), run) for run in leaders]
    is_missing = viewer is not None and all(run.player != viewer for run in leaders)
    if is_missing and (own := runs.filter(player=viewer).first()):
        ahead = runs.filter(score__gt=own.score).order_by().values("player").distinct().count()
        ranked.append((1 + ahead, own))
    return [
        Row(
            rank,
            run.shown_name if run.player else fit_to_show(run.name),
            run.score,
            run.duration_ms / 1000,
            mine=viewer is not None and run.player == viewer,
            link=_admin_link(run) if moderator else "",
        )
        for rank, run in ranked
    ]


def _leaders(runs: QuerySet[Result]) -> list[Result]:
    best: dict[int | str, Result] = {}
    for run in runs[:MAX_RUNS_READ].iterator(chunk_size=50):
        best.setdefault(run.player_id or fit_to_show(run.name), run)
        if len(best) == ROWS:
            break
    return list(best.values())


def _admin_link(run: Result) -> str:
    if run.player_id:
        return reverse("admin:gamehall_player_change", args=[run.player_id])
    return reverse("admin:dogs_record_change", args=[run.pk])
