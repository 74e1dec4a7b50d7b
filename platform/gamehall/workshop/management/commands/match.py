from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from gamehall.workshop.simulators import CLASSIC, find_game
from gamehall.workshop.terminal import match_reports as reports
from gamehall.workshop.terminal.base_command import PlayingCommand, choose_map, choose_mode
from gamehall.workshop.terminal.contestants import Contestant, read_contestant
from gamehall.workshop.terminal.faults import describe_failure
from gamehall.workshop.terminal.playing import Job, PlayedGame, play_game
from gamehall.workshop.trials.match_replays import Frame, MatchReplay, RecordedGame
from gamehall.workshop.trials.trial import name_of

MAX_BOTS = 32


class Command(PlayingCommand):
    help = "Play bots against each other, from both sides of each seed. It needs no server."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("bots", nargs="+", help='Two or more of: bot.py, house:3, "command:node bot.js".')
        add("--mode", help="Without it, the game's team mode.")
        add("--replay", type=Path, metavar="FILE", help="Save the first seed's two games.")

    def handle(self, *args: Any, seeds: list[int], replay: Path | None, **options: Any) -> None:
        game = find_game(options["game"])
        mode_id = options["mode"] or list(game.modes())[-1]
        mode = choose_mode(game, mode_id)
        chosen = choose_map(mode, options["map"], options["config_file"])
        bots = read_bots(options["bots"], mode_id)
        if replay and len(bots) > 2:
            raise CommandError("--replay needs a match of two bots.")

        tally = reports.Tally([bot.name for bot in bots])
        schedule = [
            (seed, sides) for pair in tally.pairs for seed in seeds for sides in (pair, pair[::-1])
        ]
        jobs = [
            Job(
                name_of(mode.simulation),
                chosen.setup,
                seed,
                [bots[number] for number in sides],
                options["turn_limit"],
                records=bool(replay) and seed == seeds[0],
            )
            for seed, sides in schedule
        ]
        recording = MatchReplay(1, game.label, mode_id, chosen.setup, mode.simulation.turn_ms, [])
        self._shown_faults: set[object] = set()
        for (job, played), (_, sides) in zip(self.play(play_game, jobs), schedule, strict=True):
            tally.add(sides, played.outcome.winner)
            self._show_new_faults(job, played, str(game.simulator.answers))
            if replay and job.records:
                recording.games.append(as_recorded(job, played))
                save(recording, replay)

        heading = f"{mode_id} on {chosen.name}, {len(jobs)} games\n"
        self.stdout.write(
            reports.as_json(tally)
            if options["json"]
            else "\n".join([heading, *reports.table(tally)])
        )

    def _show_new_faults(self, job: Job, played: PlayedGame, answers: str) -> None:
        """A bot that fails in the same way in every game is told so once."""
        for bot, failure in zip(job.bots, played.outcome.failures, strict=True):
            if failure is None:
                continue
            fault = (bot, failure.fault.kind, failure.fault.line)
            if fault not in self._shown_faults:
                self._shown_faults.add(fault)
                lines = describe_failure(bot, job.seed, failure, answers)
                self.remark([*lines, "A bot loses each game in which it fails.\n"])


def read_bots(texts: Sequence[str], mode_id: str) -> list[Contestant]:
    if not 2 <= len(texts) <= MAX_BOTS:
        raise CommandError(f"Give 2 to {MAX_BOTS} bots, as in: mine.py house:1")
    bots = [read_contestant(text) for text in texts]
    if mode_id == CLASSIC and any(bot.level for bot in bots):
        raise CommandError("Only a team mode has house bots to choose. For classic, use `trial`.")
    return bots


def as_recorded(job: Job, played: PlayedGame) -> RecordedGame:
    first, second = job.bots
    frames = msgspec.json.decode(played.frames, type=list[Frame])
    return RecordedGame(job.seed, (first.name, second.name), played.outcome, frames)


def save(replay: MatchReplay, path: Path) -> None:
    try:
        path.write_bytes(msgspec.json.encode(replay))
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
