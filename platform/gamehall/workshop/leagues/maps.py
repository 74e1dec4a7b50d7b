"""A league's maps: the game's, and its own copies of those that players drew."""

import json
from collections.abc import Iterable

from gamehall.games.simulation import TrialMap
from gamehall.identity.models import Player
from gamehall.workshop.models import League, LeagueMap
from gamehall.workshop.simulators import WorkshopGame, find_game


def keep_copies(league: League, maps: Iterable[TrialMap]) -> None:
    LeagueMap.objects.bulk_create(
        LeagueMap(league=league, map_id=each.id, name=str(each.name), setup=json.dumps(each.setup))
        for each in maps
    )


def copies_in(league: League) -> dict[str, TrialMap]:
    """By id."""
    return {
        row.map_id: TrialMap(row.map_id, row.name, json.loads(row.setup))
        for row in league.own_maps.all()
    }


def maps_of(league: League) -> dict[str, TrialMap]:
    """By id. One that the game no longer has is missing."""
    return find_game(league.game).maps_by_id(league.mode) | copies_in(league)


def practice_maps(
    game: WorkshopGame,
    mode_id: str,
    player: Player,
    leagues: Iterable[League],
    first: League | None,
) -> list[TrialMap]:
    """For the editor: what the player may choose, and the copies of these leagues.

    The maps of the league `first` come first, so that the editor opens on one of them.
    """
    maps = game.maps_for(player, mode_id)
    for league in [first, *leagues] if first else leagues:
        maps += [
            TrialMap(f"{league.code}/{each.id}", f"{each.name} ({league.title})", each.setup)
            for each in copies_in(league).values()
            if all(each.setup != other.setup for other in maps)
        ]
    if first:
        played = [each.setup for key, each in maps_of(first).items() if key in first.maps]
        maps.sort(key=lambda each: each.setup not in played)
    return maps
