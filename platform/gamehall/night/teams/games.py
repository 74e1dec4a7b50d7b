"""One game of a team stage, as its room sees it. The room is named `<stage key>-<number>`."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Self

from django.utils import timezone

from gamehall.database import in_database
from gamehall.identity.tickets import Ticket
from gamehall.live import Host, Room
from gamehall.night.models import TeamGame
from gamehall.night.runs import find_run, kind_of, running_stages
from gamehall.night.stages import StageRun
from gamehall.night.teams.dealing import Deal, Team
from gamehall.refusal import Refused
from gamehall.teams import Phase, Teams, TeamSettings

SAVE_EVERY_MS = 10_000
"""The most playing time that a restart forgets."""


def room_name(run: StageRun, number: int) -> str:
    return f"{run.key}-{number}"


def team_of(run: StageRun, player_id: int) -> Team:
    return Deal(run.starters).team_at(run.lineup.index(player_id))


def game_numbers(run: StageRun) -> range:
    deal = Deal(run.starters)
    return range(1, max(deal.games, deal.team_at(max(0, len(run.lineup) - 1)).game) + 1)


async def find_side(name: str, ticket: Ticket | None) -> int:
    """The side that a player was dealt in the room of this name. Refuses anyone else."""
    run, number = await in_database(_find_game, name)
    if ticket and ticket.stage == run.key and ticket.player_id in run.players:
        team = team_of(run, ticket.player_id)
        if team.game == number:
            return team.side
    raise Refused("notInGame", "Only the players who were dealt into this game can play in it.")


class StageGame:
    """Keeps the night up to date with one room's game, and remembers it through a restart."""

    def __init__(self, host: Host, run: StageRun, stored: TeamGame) -> None:
        self.run = run
        """As it was when the room opened."""
        self.scores = (stored.sun_score, stored.moon_score)
        """With `played_ms`, where to go on from after a restart. Both start at 0."""
        self.played_ms = stored.played_ms
        self._host, self._stored = host, stored
        self._saved: object = None

    @classmethod
    async def open(cls, room: type[Room], name: str, host: Host) -> Self:
        """For `room.open`. Refuses with `stageOver` unless a running stage has such a room."""
        return cls(host, *await in_database(_load, room, name))

    def new_teams(self) -> Teams:
        """Empty seats that wait for the players who were dealt here, or show a finished game."""
        run, number = self.run, self._stored.number
        size = Deal(run.starters).team_size(number)
        teams = Teams(
            TeamSettings(size, run.settings["house_level"]),
            expected=sum(team_of(run, player).game == number for player in run.players),
            played_ms=self.played_ms,
        )
        if self._stored.ended:
            teams.finish(self.scores)
        return teams

    def report(self, teams: Teams, scores: Sequence[int]) -> None:
        """Call it at every tick. It writes only when the night has something to learn."""
        is_over = teams.phase is Phase.RESULT
        self.scores = teams.last_scores or (scores[0], scores[1])
        self.played_ms = teams.played_ms
        state = (teams.version, self.scores, self.played_ms // SAVE_EVERY_MS)
        if state != self._saved:
            self._saved = state
            players = {person.player_id for person in (*teams.people(), *teams.leavers)}
            job = partial(_save, self._stored.pk, self.scores, self.played_ms, players, is_over)
            self._host.write(job)


def _find_game(name: str) -> tuple[StageRun, int]:
    if run := find_run(name.partition("-")[0]):
        for number in game_numbers(run):
            if name == room_name(run, number):
                return run, number
    raise _stage_over()


def _load(room: type[Room], name: str) -> tuple[StageRun, TeamGame]:
    run, number = _find_game(name)
    stage = running_stages().filter(key=run.key).first()
    # Another game's room of the same name would report its own scores as this stage's.
    if stage is None or getattr(kind_of(stage), "room", None) is not room:
        raise _stage_over()
    return run, TeamGame.objects.get_or_create(stage=stage, number=number)[0]


def _save(
    pk: int, scores: tuple[int, int], played_ms: int, players: Collection[int | None], is_over: bool
) -> None:
    game = TeamGame.objects.select_related("stage").filter(pk=pk, ended=None).first()
    if game is None:
        return
    here = {place for place, player in enumerate(game.stage.lineup) if player in players}
    TeamGame.objects.filter(pk=pk).update(
        sun_score=scores[0],
        moon_score=scores[1],
        played_ms=played_ms,
        arrived=sorted(here.union(game.arrived)),
        ended=timezone.now() if is_over else None,
    )


def _stage_over() -> Refused:
    return Refused("stageOver", "This stage is not running.")
