"""What the host's browser is to play. It holds seeds and bots, so nobody else may get it."""

from random import Random
from typing import Any

from gamehall.refusal import Refused
from gamehall.workshop.leagues.standings import Standings
from gamehall.workshop.models import Entry, League
from gamehall.workshop.simulators import find_game


def unplayed(standings: Standings) -> dict[str, Any]:
    league = standings.league
    entries, setups = league.entries.in_bulk(), _setups(league)
    bots = []
    for row in standings.rows:
        left = set(range(league.trial_count)) - {score.trial for score in row.scores}
        if left and row.entry.pk in entries:
            bots.append(_bot(row.entry, entries[row.entry.pk].source) | {"trials": sorted(left)})
    trials = [
        {"map": trial // league.seeds_per_map, "seed": _seed(league, trial)}
        for trial in range(league.trial_count)
    ]
    return {"setups": setups, "trials": trials, "bots": bots}


def final(standings: Standings) -> dict[str, Any]:
    league = standings.league
    bots = [_bot(entry, entry.source) for entry in standings.finalists]
    return {"setup": _setups(league)[0], "seed": _seed(league, "final"), "bots": bots}


def _bot(entry: Entry, source: str) -> dict[str, Any]:
    return {"entry": entry.pk, "name": entry.name, "source": source}


def _seed(league: League, trial: int | str) -> int:
    """Too many to try, and small enough for JavaScript's numbers."""
    return Random(f"{league.seed} {trial}").getrandbits(48)


def _setups(league: League) -> list[Any]:
    maps = find_game(league.game).maps_by_id()
    if not maps.keys() >= set(league.maps):
        raise Refused("mapNotFound", "The hall no longer has one of this league's maps.")
    return [maps[map_id].setup for map_id in league.maps]
