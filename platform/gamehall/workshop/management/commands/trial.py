from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from gamehall.workshop.simulators import CLASSIC, find_game
from gamehall.workshop.terminal import trial_reports as reports
from gamehall.workshop.terminal.base_command import PlayingCommand, choose_map, choose_mode
from gamehall.workshop.terminal.contestants import HOUSE, Contestant, read_file
from gamehall.workshop.terminal.faults import describe_failure, describe_hint
from gamehall.workshop.terminal.playing import Job, PlayedTrial, Programs, play_game, play_trial
from gamehall.workshop.trials.trial import name_of

TEAM_OPPONENT = HOUSE[2]


class Command(PlayingCommand):
    help = "Play a bot against the house's bots on many seeds. It needs no server and no database."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument
        add("bot", nargs="?", type=Path, help="A Python file that defines turn(state).")
        add("--command", help="Or a program: a JSON state in and a JSON answer out, a line each.")
        add("--against", type=Path, metavar="FILE", help="Compare with this bot, seed by seed.")
        add("--mode", default=CLASSIC, help=f"A team mode is played against {TEAM_OPPONENT.name}.")

    def handle(self, *args: Any, seeds: list[int], **options: Any) -> None:
        game = find_game(options["game"])
        mode = choose_mode(game, options["mode"])
        chosen = choose_map(mode, options["map"], options["config_file"])
        bots = read_bots(options["bot"], options["command"], options["against"])
        jobs = [
            Job(name_of(mode.simulation), chosen.setup, seed, [bot], options["turn_limit"])
            for seed in seeds
            for bot in bots
        ]
        played = self._score(jobs, options["mode"], str(game.simulator.answers))

        scores, old = (played[::2], played[1::2]) if len(bots) == 2 else (played, [])
        if options["json"]:
            self.stdout.write(reports.as_json(seeds, scores, old))
            return
        names = [bot.name for bot in bots]
        lines = (
            reports.comparison(seeds, scores, old, names) if old else reports.table(seeds, scores)
        )
        self.stdout.write("\n".join([f"{names[0]} on {chosen.name}, {len(seeds)} seeds\n", *lines]))

    def _score(self, jobs: Sequence[Job], mode_id: str, answers: str) -> list[float]:
        """The first bot that fails ends the command."""
        scores, hinted = [], set()
        for job, played in self.play(play_trial if mode_id == CLASSIC else play_as_team, jobs):
            (bot,) = job.bots
            if played.failure:
                lines = describe_failure(bot, job.seed, played.failure, answers)
                raise CommandError("\n".join(lines))
            if played.hint and bot not in hinted:
                hinted.add(bot)
                self.remark(describe_hint(bot, job.seed, played.hint))
            scores.append(played.score)
        return scores


def play_as_team(job: Job, programs: Programs) -> PlayedTrial:
    """The bot has side 0 on odd seeds and side 1 on even ones, and scores its team's points."""
    side, bots = 1 - job.seed % 2, [TEAM_OPPONENT]
    bots.insert(side, job.bots[0])
    outcome = play_game(replace(job, bots=bots), programs).outcome
    return PlayedTrial(outcome.scores[side], outcome.failures[side])


def read_bots(file: Path | None, command: str | None, against: Path | None) -> list[Contestant]:
    if bool(file) == bool(command):
        raise CommandError("Give either a bot's file or --command.")
    first = read_file(file) if file else Contestant(str(command), command=str(command))
    return [first, read_file(against)] if against else [first]
