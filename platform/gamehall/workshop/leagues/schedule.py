"""What the organiser's browser is to play. It holds seeds and bots, so nobody else may get it."""

from random import Random
from typing import Any

from gamehall.refusal import Refused
from gamehall.workshop.leagues.maps import maps_of
from gamehall.workshop.models import Bot, League, Score


def unplayed(league: League) -> dict[str, Any]:
    played = set(Score.objects.filter(entry__event=league).values_list("entry", "trial"))
    numbers = range(league.trial_count)
    bots = [
        describe_bot(entry) | {"trials": left}
        for entry in league.bots()
        if (left := [trial for trial in numbers if (entry.pk, trial) not in played])
    ]
    trials = [{"map": n // league.seeds_per_map, "seed": seed_of(league, n)} for n in numbers]
    return {"setups": setups(league), "trials": trials, "bots": bots}


def describe_bot(entry: Bot) -> dict[str, Any]:
    return {"entry": entry.pk, "name": entry.name, "source": entry.source}


def seed_of(league: League, trial: int | str) -> int:
    """Too many to try, and small enough for JavaScript's numbers."""
    return Random(f"{league.seed} {trial}").getrandbits(48)


def setups(league: League) -> list[Any]:
    maps = maps_of(league)
    if not maps.keys() >= set(league.maps):
        raise Refused("mapNotFound", "The hall no longer has one of this league's maps.")
    return [maps[map_id].setup for map_id in league.maps]
