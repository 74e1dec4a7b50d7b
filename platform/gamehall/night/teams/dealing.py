"""Who is in which team, which follows from their place in the line-up. Free of Django."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import ceil
from random import Random
from typing import NamedTuple

from gamehall.teams import MAX_TEAM_SIZE

SMALLEST_TEAM = 2
LATE_TEAM_SIZE = 4
SHUFFLES = 40
"""How many line-ups are tried, of which the one with the fewest old team mates is taken."""


class Team(NamedTuple):
    game: int
    """From 1."""
    side: int


class Deal(NamedTuple):
    """The teams of a stage that began with so many players."""

    starters: int

    @property
    def games(self) -> int:
        """As few as hold the starters. Any further game is for latecomers who find these full."""
        return max(1, ceil(self.starters / (2 * MAX_TEAM_SIZE)))

    def team_size(self, game: int) -> int:
        """Short of the largest size, it leaves a house bot's seat for a latecomer to take."""
        if game > self.games:
            return LATE_TEAM_SIZE
        return min(MAX_TEAM_SIZE, max(SMALLEST_TEAM, self.starters // (2 * self.games) + 1))

    def team_at(self, place: int) -> Team:
        """Players are dealt out in turn, so a latecomer joins one of the smallest teams."""
        teams = 2 * self.games
        late = place - teams * self.team_size(1)
        if late < 0:
            return Team(1 + place % teams // 2, place % 2)
        return Team(self.games + 1 + late // (2 * LATE_TEAM_SIZE), late % 2)

    def team_mates(self, lineup: Sequence[int]) -> Iterator[tuple[int, int]]:
        teams = defaultdict(list)
        for place, player in enumerate(lineup):
            teams[self.team_at(place)].append(player)
        for players in teams.values():
            yield from combinations(sorted(players), 2)


def mix(players: Sequence[int], old_mates: Iterable[tuple[int, int]], rng: Random) -> list[int]:
    """A line-up that parts those who were in one team most often."""
    together, deal = Counter(old_mates), Deal(len(players))
    lineups = (rng.sample(players, len(players)) for _ in range(SHUFFLES))
    return min(lineups, key=lambda each: sum(together[pair] ** 2 for pair in deal.team_mates(each)))
