"""A room of a game night: a set number of rounds, whose marks are stored as they change."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple, Self

from gamehall.database import in_database
from gamehall.live import Closing, Command, Host, Peer
from gamehall.night.runs import find_run
from gamehall.night.stages import StageRun
from maze.live.base_room import OUTAGE_MS
from maze.live.clients import TICKS_PER_S
from maze.live.codes import no_such_room, split_heat_code
from maze.live.commands import Join
from maze.live.room import MazeRoom
from maze.models import Heat, HeatMark, Round
from maze.rules.events import Finished
from maze.rules.heats import MAX_HEAT_SEATS, heat_count
from maze.rules.match import Phase
from maze.rules.members import Member
from maze.rules.settings import Settings

WARM_UP_MS = 8_000
"""Time for every phone to load the page."""


class SetStageEnd(Command[None]):
    """The stage's end moves later after an outage, and earlier when the organiser calls time."""

    keeps_room_open = False
    ends_at: datetime


class Score(NamedTuple):
    wins: int
    nearest_steps: int


def heat_settings(chosen: Mapping[str, Any], rounds_played: int = 0) -> Settings:
    return Settings(
        size=chosen["size"],
        seats=MAX_HEAT_SEATS,
        rounds=max(0, chosen["rounds"] - rounds_played),
        round_limit_ms=chosen["round_minutes"] * 60_000,
        warm_up_ms=WARM_UP_MS,
    )


class HeatRoom(MazeRoom):
    kind = "maze-heat"

    _heat: Heat
    _scores: dict[int, Score]
    _stage_ends_at: datetime | None = None
    _saved: object = None

    @classmethod
    async def open(cls, name: str, host: Host) -> Self:
        run, heat, scores = await in_database(_load, name)
        room = cls(name, host, heat_settings(run.settings, heat.rounds_played), Round.Venue.NIGHT)
        room._heat, room._scores = heat, scores
        room._follow_stage(run.ends_at)
        return room

    def handle(self, command: Command[Any], peer: Peer | None) -> Any:
        if isinstance(command, SetStageEnd):
            return self._follow_stage(command.ends_at)
        return super().handle(command, peer)

    def _admit(self, join: Join, peer: Peer, now: int) -> Member:
        """After a restart, or a long absence, a runner is a new member with their old wins."""
        member = super()._admit(join, peer, now)
        if score := self._scores.get(member.player_id or 0):
            member.wins = score.wins
        return member

    def tick(self, elapsed_ms: int) -> None:
        if elapsed_ms > OUTAGE_MS:
            self.match.postpone(elapsed_ms)
        super().tick(elapsed_ms)
        if self._ticks % TICKS_PER_S == 0:
            self._save()

    def close(self, reason: Closing) -> None:
        self._save()

    def _follow_stage(self, ends_at: datetime) -> None:
        """No round outlasts the stage, so the runners' clock shows the time that they have."""
        if ends_at != self._stage_ends_at:
            self._stage_ends_at = ends_at
            left_ms = (ends_at - self.host.now()) // timedelta(milliseconds=1)
            self.match.deadline = self.now + left_ms

    def _store(self, finish: Finished) -> str | None:
        self._note_scores()
        if finish.winner and (player_id := finish.winner.player_id):
            self._scores[player_id] = Score(self._scores[player_id].wins + 1, 0)
        self._heat.rounds_played += 1
        self._save()
        return super()._store(finish)

    def _note_scores(self) -> None:
        for member, tally in self.match.race.tallies.items():
            if member.player_id and tally.has_run:
                wins, steps = self._scores.get(member.player_id, (0, tally.nearest_steps))
                self._scores[member.player_id] = Score(wins, min(steps, tally.nearest_steps))

    def _save(self) -> None:
        if self.match.is_racing:
            self._note_scores()
        # The last round's play of the game is shown out, unless nobody is left to see it.
        is_over = self.match.phase is Phase.OVER or (self.match.rounds_left == 0 and not self.awake)
        state = (self._heat.pk, self._heat.rounds_played, is_over, dict(self._scores))
        if state != self._saved:
            self._saved = state
            self.host.write(partial(_write, *state), replaces="heat")


def _load(code: str) -> tuple[StageRun, Heat, dict[int, Score]]:
    stage, number = split_heat_code(code) or ("", 0)
    run = find_run(stage)
    if run is None or "rounds" not in run.settings or number > heat_count(run.starters):
        raise no_such_room()
    heat, _ = Heat.objects.get_or_create(stage=stage, number=number)
    scores = {mark.player_id: Score(mark.wins, mark.nearest_steps) for mark in heat.marks.all()}
    return run, heat, scores


def _write(heat_id: int, rounds_played: int, is_over: bool, scores: dict[int, Score]) -> None:
    Heat.objects.filter(pk=heat_id).update(rounds_played=rounds_played, is_over=is_over)
    HeatMark.objects.bulk_create(
        [
            HeatMark(heat_id=heat_id, player_id=player_id, **score._asdict())
            for player_id, score in scores.items()
        ],
        update_conflicts=True,
        unique_fields=["heat", "player_id"],
        update_fields=["wins", "nearest_steps"],
    )
