import re
from argparse import ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from gamehall.env import seconds
from gamehall.games.simulation import Simulator, TrialMap
from gamehall.refusal import Refused
from gamehall.workshop.simulators import find_game, workshop_games
from gamehall.workshop.sources import MAX_FILE_BYTES, decode_source
from gamehall.workshop.terminal import reports
from gamehall.workshop.terminal.playing import BotFailed, Contestant, Job, play_all
from gamehall.workshop.trials.pace import TURN_LIMIT_S
from gamehall.workshop.trials.trial import name_of

MAX_SEEDS = 10_000


class Command(BaseCommand):
    help = "Play a bot against the house's bots on many seeds. It needs no server and no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", choices=[game.label for game in workshop_games()])
        add("bot", nargs="?", type=Path, help="A Python file that defines turn(state).")
        add("--command", help="Or a program: a JSON state in and a JSON answer out, a line each.")
        add("--against", type=Path, metavar="FILE", help="Compare with this bot, seed by seed.")
        add("--map", help="Without it, the game's first.")
        add("--config-file", type=Path, metavar="FILE", help="Your own maps, as for serve.")
        add("--seeds", type=parse_seeds, default="1-50", help="Such as 7, 1-50 or 1-5,9.")
        add(
            "--turn-limit",
            type=seconds,
            default=TURN_LIMIT_S,
            metavar="SECONDS",
            help=f"By the clock, for work that is not counted. {TURN_LIMIT_S} by default.",
        )
        add("--json", action="store_true", help="Print the scores as JSON.")

    def handle(self, *args: Any, game: str, seeds: list[int], **options: Any) -> None:
        simulator = find_game(game).simulator
        chosen = choose_map(simulator, options["map"], options["config_file"])
        bots = read_bots(options["bot"], options["command"], options["against"])
        jobs = [
            Job(name_of(simulator.simulation), chosen.setup, seed, bot, options["turn_limit"])
            for seed in seeds
            for bot in bots
        ]
        try:
            played = self._play(jobs)
        except BotFailed as failed:
            answers = str(simulator.answers).replace("`", "")
            raise CommandError("\n".join(reports.failure(failed, answers))) from None

        scores, old = (played[::2], played[1::2]) if len(bots) == 2 else (played, [])
        if options["json"]:
            self.stdout.write(reports.as_json(seeds, scores, old))
            return
        names = [bot.name for bot in bots]
        lines = (
            reports.comparison(seeds, scores, old, names) if old else reports.table(seeds, scores)
        )
        self.stdout.write("\n".join([f"{names[0]} on {chosen.name}, {len(seeds)} seeds\n", *lines]))

    def _play(self, jobs: Sequence[Job]) -> list[float]:
        """A terminal's progress stays on one line, and a log gets a line for each tenth."""
        scores, hinted = [], set()
        for done, (job, (score, hint)) in enumerate(zip(jobs, play_all(jobs), strict=True), 1):
            scores.append(score)
            if hint and job.bot not in hinted:
                hinted.add(job.bot)
                self.stderr.write("\n".join(reports.hint(job, hint)), style_func=str)
            stays = self.stderr.isatty() and done < len(jobs)
            if stays or done * 10 // len(jobs) > (done - 1) * 10 // len(jobs):
                progress = f"Played {done} of {len(jobs)}"
                self.stderr.write(progress, style_func=str, ending="\r" if stays else "\n")
        return scores


def choose_map(simulator: Simulator, map_id: str | None, file: Path | None) -> TrialMap:
    if file and not simulator.read_maps:
        raise CommandError("This game has no --config-file.")
    maps = simulator.read_maps(file) if file and simulator.read_maps else simulator.maps
    for each in maps:
        if map_id in (None, each.id):
            return each
    raise CommandError(f"There is no map {map_id!r}. Choose from {', '.join(m.id for m in maps)}.")


def read_bots(file: Path | None, command: str | None, against: Path | None) -> list[Contestant]:
    if bool(file) == bool(command):
        raise CommandError("Give either a bot's file or --command.")
    first = read_file(file) if file else Contestant(str(command), command=str(command))
    return [first, read_file(against)] if against else [first]


def read_file(path: Path) -> Contestant:
    try:
        with path.open("rb") as file:
            return Contestant(str(path), decode_source(file.read(MAX_FILE_BYTES + 1)))
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except Refused as refusal:
        raise CommandError(f"{path}: {refusal.message}") from refusal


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
