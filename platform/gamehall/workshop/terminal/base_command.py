"""The flags and the progress line that `trial` and `match` share."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from django.core.management import BaseCommand, CommandError, CommandParser

from gamehall.env import seconds
from gamehall.games.simulation import Simulator, TeamMode, TrialMap
from gamehall.workshop.simulators import WorkshopGame, workshop_games
from gamehall.workshop.terminal.playing import Job, Programs, Result, play_all
from gamehall.workshop.trials.pace import TURN_LIMIT_S

MAX_SEEDS = 10_000


class PlayingCommand(BaseCommand):
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", choices=[game.label for game in workshop_games()])
        add("--map", help="Without it, the mode's first.")
        add("--config-file", type=Path, metavar="FILE", help="Your own maps, as for serve.")
        add("--seeds", type=parse_seeds, default="1-50", help="Such as 7, 1-50 or 1-5,9.")
        add(
            "--turn-limit",
            type=seconds,
            default=TURN_LIMIT_S,
            metavar="SECONDS",
            help=f"By the clock, for work that is not counted. {TURN_LIMIT_S} by default.",
        )
        add("--json", action="store_true", help="Print the results as JSON.")

    def play(
        self, play: Callable[[Job, Programs], Result], jobs: Sequence[Job]
    ) -> Iterator[tuple[Job, Result]]:
        """A terminal's progress stays on one line, and a log gets a line for each tenth."""
        for done, played in enumerate(zip(jobs, play_all(play, jobs), strict=True), 1):
            yield played
            stays = self.stderr.isatty() and done < len(jobs)
            if stays or done * 10 // len(jobs) > (done - 1) * 10 // len(jobs):
                progress = f"Played {done} of {len(jobs)}"
                self.stderr.write(progress, style_func=str, ending="\r" if stays else "\n")

    def remark(self, lines: Iterable[str]) -> None:
        """On stderr, which keeps stdout for the results."""
        self.stderr.write("\n".join(lines), style_func=str)


def choose_mode(game: WorkshopGame, mode_id: str) -> Simulator | TeamMode:
    modes = game.modes()
    if mode_id not in modes:
        raise CommandError(f"{game.label} has no mode {mode_id!r}. Choose from {', '.join(modes)}.")
    return modes[mode_id]


def choose_map(mode: Simulator | TeamMode, map_id: str | None, file: Path | None) -> TrialMap:
    read_maps = mode.read_maps if isinstance(mode, Simulator) else None
    if file and not read_maps:
        raise CommandError("This mode of the game has no --config-file.")
    maps = read_maps(file) if file and read_maps else mode.maps
    for each in maps:
        if map_id in (None, each.id):
            return each
    raise CommandError(f"There is no map {map_id!r}. Choose from {', '.join(m.id for m in maps)}.")


def parse_seeds(text: str) -> list[int]:
    seeds: list[int] = []
    for part in text.split(","):
        found = re.fullmatch(r"\s*(\d{1,15})(?:\s*-\s*(\d{1,15}))?\s*", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span:
            raise ArgumentTypeError(f"{part!r} is neither a seed nor a range such as 1-50")
        if len(seeds) + span.stop - span.start > MAX_SEEDS:
            raise ArgumentTypeError(f"more than {MAX_SEEDS} seeds")
        seeds += span
    # A seed that counted twice would make the interval look narrower than it is.
    return list(dict.fromkeys(seeds))
