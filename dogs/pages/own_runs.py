"""What a player's page shows them of their own runs. These functions query the database."""

from typing import Any, cast

from django.db.models import F, Max

from dogs.live.push import Outcome, RunFacts
from dogs.models import RunDetails
from dogs.pages.fame import runs_in
from dogs.records import GAME, NIGHT, PRIVATE, PUBLIC, on_any_map
from dogs.rules.events import Ending
from dogs.rules.town import Town
from gamehall.identity.models import Player
from gamehall.results.models import Result


def last_outcome(player: Player) -> Outcome | None:
    """Their latest run outside game nights, unless a moderator has hidden it."""
    runs = RunDetails.objects.filter(result__player=player)
    runs = runs.exclude(result__category__in=on_any_map(NIGHT))
    run = runs.select_related("result").order_by("pk").last()
    if run is None or run.result.hidden:
        return None
    result = run.result
    ending = cast(Ending, run.ending)
    facts = RunFacts(result.uid, player.name, run.map_id, run.room, run.dash, ending)
    return Outcome(result.name, result.score, result.duration_ms / 1000, facts)


def best_score(player: Player, town: Town, room: str, *, dash: bool, except_uid: str) -> int:
    """Of the runs in that private room, or else of those that the hall of fame ranks."""
    if room:
        runs = Result.objects.visible(GAME, *on_any_map(PRIVATE)).filter(dogs_run__room=room)
    else:
        runs = Result.objects.visible(GAME, PUBLIC)
    others = runs.filter(runs_in(town, dash=dash), player=player).exclude(uid=except_uid)
    return others.aggregate(best=Max("score"))["best"] or 0


def export_runs(player: Player) -> list[Any]:
    runs = RunDetails.objects.filter(result__player=player).order_by("pk")
    return list(runs.values("map_id", "room", "dash", "ending", score=F("result__score")))
