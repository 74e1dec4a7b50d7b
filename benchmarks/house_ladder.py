"""How deep the team modes are: the share of 200 games that each house bot wins.

It meets the one before it from both sides of 100 seeds, and itself on 200 seeds. A draw is no win.
The games are seeded, so the figures are the same on any machine. `BENCH_ALL_MAPS=1` plays the
ladder on a mode's other maps too.
"""

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from benchmarks.harness import LOAD_CORE, SERVER_CORE, Row, Sample, moved_to, set_up_django
from gamehall.teams import HOUSE_LEVELS

if TYPE_CHECKING:
    from gamehall.games.simulation import TeamMode, TrialMap

GAMES = 200


def winners(
    mode: "TeamMode", where: "TrialMap", games: Sequence[tuple[int, int, int]]
) -> list[int | None]:
    """The winning side of each game, which is given as its seed and the levels of its sides."""
    from gamehall.workshop.terminal.contestants import HOUSE
    from gamehall.workshop.terminal.playing import Job, play_all, play_game
    from gamehall.workshop.trials.trial import name_of

    jobs = [
        Job(name_of(mode.simulation), where.setup, seed, [HOUSE[first], HOUSE[second]], 0)
        for seed, first, second in games
    ]
    return [played.outcome.winner for played in play_all(play_game, jobs)]


def percent(count: int) -> Sample:
    return Sample([100 * count / GAMES])


def against_the_one_before(mode: "TeamMode", where: "TrialMap", level: int) -> Row:
    seeds = range(1, GAMES // 2 + 1)
    wins = winners(mode, where, [(seed, level, level - 1) for seed in seeds]).count(0)
    wins += winners(mode, where, [(seed, level - 1, level) for seed in seeds]).count(1)
    return Row(
        f"{mode.id} on {where.id}: house:{level} beats house:{level - 1}", "%", percent(wins)
    )


def against_itself(mode: "TeamMode", level: int) -> Row:
    found = winners(mode, mode.maps[0], [(seed, level, level) for seed in range(1, GAMES + 1)])
    work = f"{mode.id}: house:{level} beats itself from side 0"
    return Row(work, "%", percent(found.count(0)), "from side 1", percent(found.count(1)))


def run() -> Iterator[Row]:
    set_up_django()
    from gamehall.workshop.simulators import workshop_games

    with moved_to(SERVER_CORE, LOAD_CORE):
        for mode in filter(None, (game.simulator.team_mode for game in workshop_games())):
            for where in mode.maps if os.environ.get("BENCH_ALL_MAPS") else mode.maps[:1]:
                yield from (against_the_one_before(mode, where, n) for n in HOUSE_LEVELS[1:])
            yield from (against_itself(mode, level) for level in HOUSE_LEVELS)
