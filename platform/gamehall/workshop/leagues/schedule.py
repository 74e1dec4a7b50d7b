"""What the organiser's browser is to play. It holds seeds and bots, so nobody else may get it."""

from random import Random
from typing import Any

from gamehall.refusal import Refused
from gamehall.workshop.leagues.standings import read_report
from gamehall.workshop.models import Bot, League, Score
from gamehall.workshop.simulators import find_game

FINALISTS = 4


def unplayed(league: League) -> dict[str, Any]:
    played = set(Score.objects.filter(entry__event=league).values_list("entry", "trial"))
    numbers = range(league.trial_count)
    bots = [
        _bot(entry) | {"trials": left}
        for entry in league.bots()
        if (left := [trial for trial in numbers if (entry.pk, trial) not in played])
    ]
    trials = [{"map": n // league.seeds_per_map, "seed": _seed(league, n)} for n in numbers]
    return {"setups": _setups(league), "trials": trials, "bots": bots}


def finalists(league: League) -> list[Bot]:
    """A bot that failed on every seed is not among them. Nobody moves up for one who left."""
    rows = read_report(league).standings
    best = [row.id for row in rows if row.place and row.failures < row.trials]
    entries = league.bots().in_bulk(best[:FINALISTS])
    return [entries[pk] for pk in best[:FINALISTS] if pk in entries]


def final(league: League) -> dict[str, Any]:
    bots = [*map(_bot, finalists(league))]
    return {"setup": _setups(league)[0], "seed": _seed(league, "final"), "bots": bots}


def _bot(entry: Bot) -> dict[str, Any]:
    return {"entry": entry.pk, "name": entry.name, "source": entry.source}


def _seed(league: League, trial: int | str) -> int:
    """Too many to try, and small enough for JavaScript's numbers."""
    return Random(f"{league.seed} {trial}").getrandbits(48)


def _setups(league: League) -> list[Any]:
    maps = find_game(league.game).maps_by_id()
    if not maps.keys() >= set(league.maps):
        raise Refused("mapNotFound", "The hall no longer has one of this league's maps.")
    return [maps[map_id].setup for map_id in league.maps]
