"""A Swiss as a game night's chess stage. The night says who plays, and its organiser runs it."""

from collections.abc import Mapping
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from chess_app.boards import GAME
from chess_app.games import hall_time
from chess_app.phrases import UNFINISHED
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.phrases import SCORED
from chess_app.tournaments.reports.report import game_url
from chess_app.tournaments.rules.crosstable import Outcome, write_points
from chess_app.tournaments.running.hall_games import FIRST_MOVE_S
from chess_app.tournaments.running.results import BREAK_S
from chess_app.tournaments.state import State
from gamehall.database import in_database
from gamehall.events import changes
from gamehall.identity.models import Player
from gamehall.night.runs import running_stages
from gamehall.night.stages import Mark, Progress, Stage, StageRun
from gamehall.refusal import Refused

INCREMENT_S = 2
LONG_GAME_MOVES = 80
FIRST_ROUND_AFTER_MS = 5000


class TournamentStage(Stage):
    """Its settings are `rounds`, and the `minutes` on each clock."""

    title = _("Chess tournament")
    rule = _("A win is a point and a draw half a point. FIDE's tie-breaks part equal scores.")
    calls_players = False

    def time_limit_s(self, settings: Mapping[str, Any]) -> int:
        side_s = FIRST_MOVE_S + 60 * settings["minutes"] + LONG_GAME_MOVES * INCREMENT_S
        return int(settings["rounds"] * (2 * side_s + BREAK_S))

    def usual_s(self, settings: Mapping[str, Any]) -> int:
        """A round lasts as long as its longest game, which uses up most of both clocks."""
        return int(settings["rounds"] * (2 * 60 * settings["minutes"] + BREAK_S))

    def describe(self, settings: Mapping[str, Any]) -> str:
        text = ngettext(
            "%(rounds)s round, %(minutes)s min each",
            "%(rounds)s rounds, %(minutes)s min each",
            settings["rounds"],
        )
        return text % settings

    async def entrance(self, run: StageRun, player_id: int) -> str:
        state = await in_database(_enter_lineup, run)
        own = {entry.pk for entry in state.entries if entry.player_id == player_id}
        games = [game_url(b) for b in state.pending if own & {b.white_id, b.black_id}]
        return f"{next(iter(games), None) or state.tournament.get_absolute_url()}?night={run.key}"

    def screen(self, run: StageRun) -> str:
        return reverse("chess:tournaments:stage-screen", args=[run.key])

    async def progress(self, run: StageRun) -> Progress:
        state = await in_database(_enter_lineup, run)
        return Progress(_marks(state), finished=state.tournament.ended is not None)

    async def close(self, run: StageRun) -> None:
        if tournament := await in_database(Tournament.objects.filter(stage=run.key).first):
            await in_database(changes.end_event, tournament)


def tournament_of_stage(key: str) -> Tournament:
    """It is made when it is first asked for."""
    if tournament := Tournament.objects.filter(stage=key).first():
        return tournament
    stage = running_stages().filter(key=key, game=GAME).select_related("night").first()
    if stage is None or not stage.settings.get("rounds"):
        raise Refused("notFound", "There is no tournament with this code.")
    with changes.changing(stage.night) as night:
        return Tournament.objects.filter(stage=key).first() or Tournament.objects.create(
            title=night.title,
            owner_id=night.owner_id,
            classroom_id=night.classroom_id,
            part_of=night,
            locked=True,
            stage=key,
            swiss_rounds=stage.settings["rounds"],
            time_control=f"{60 * stage.settings['minutes']}+{INCREMENT_S}",
            automatic=True,
            next_round_ms=hall_time.now_ms() + FIRST_ROUND_AFTER_MS,
        )


def _enter_lineup(run: StageRun) -> State:
    """Enters those of the night's players who are not in yet."""
    state = State(tournament := tournament_of_stage(run.key))
    if tournament.ended:
        return state
    entered = {entry.player_id for entry in state.entries}
    if new := set(run.players).difference(entered):
        with changes.changing(tournament, *new) as locked:
            missing = Player.objects.filter(pk__in=new).exclude(entries__event=locked)
            for player in missing.order_by("pk"):
                changes.add_entrant(locked, player=player, name=run.names[player.pk])
    return State(tournament) if new else state


def _marks(state: State) -> dict[int, Mark]:
    """Someone who has only forfeited or been away has taken no part."""
    marks = {}
    for standing in state.standings:
        player_id, cells = state.field[standing.player].player_id, state.table[standing.player]
        decided = [cell for cell in cells if cell.outcome is not Outcome.PENDING]
        if player_id and not all(cell.is_voluntarily_unplayed for cell in cells):
            points = write_points(standing.points)
            label = SCORED(points=points, rounds=len(decided)) if decided else UNFINISHED()
            marks[player_id] = Mark((-standing.place,), label)
    return marks
