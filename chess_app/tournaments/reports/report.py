"""A tournament as its pages show it: `TournamentState` in static/chess_app/tournaments/state.js."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, ngettext

from chess_app.models import Game
from chess_app.tournaments.models import Pairing, Round, Tournament
from chess_app.tournaments.reports.ladder import day_of, write_ladder
from chess_app.tournaments.rules import trf
from chess_app.tournaments.rules.crosstable import write_cell
from chess_app.tournaments.rules.tie_breaks import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS
from chess_app.tournaments.state import State
from gamehall.events.formats import Report, Standing

TIE_BREAKS: dict[str, Sequence[str]] = {
    Tournament.System.SWISS: SWISS_TIE_BREAKS,
    Tournament.System.ROUND_ROBIN: ROUND_ROBIN_TIE_BREAKS,
}


class TournamentStanding(Standing, kw_only=True):
    number: int
    rating: int | None
    status: str
    byes: list[int]
    tie_breaks: Sequence[float]
    cells: list[str]


class TournamentReport(Report, kw_only=True):
    """Of the rounds it holds only the latest and the draft, to stay small with 200 players."""

    total_rounds: int
    is_next_round_due: bool
    tie_breaks: Sequence[str]
    round: dict[str, Any] | None
    draft: dict[str, Any] | None = None
    is_draft_outdated: bool = False


def write_report(state: State, *, with_draft: bool = False) -> TournamentReport:
    tournament, draft = state.tournament, state.draft if with_draft else None
    is_playing = state.started and not tournament.ended
    return TournamentReport(
        headline=_headline(state),
        standings=write_ladder(state) if tournament.is_keizer else _write_standings(state),
        screen=f"{tournament.get_absolute_url()}boards/" if is_playing else None,
        total_rounds=state.total_rounds,
        is_next_round_due=tournament.next_round_ms is not None,
        tie_breaks=TIE_BREAKS.get(tournament.system, ()),
        round=write_round(state, state.started[-1]) if state.started else None,
        draft=write_round(state, draft) if draft else None,
        is_draft_outdated=with_draft and state.is_draft_outdated,
    )


def write_terms(event: Tournament) -> dict[str, Any]:
    """`terms` in static/chess_app/tournaments/terms.js."""
    return {
        "isInHall": event.is_in_hall,
        "isRoundRobin": event.is_round_robin,
        "isKeizer": event.is_keizer,
        "mostRounds": event.most_rounds,
        "mostTrfRounds": trf.MOST_ROUNDS,
    }


def write_round(state: State, shown: Round) -> dict[str, Any]:
    boards = [
        {
            "id": board.pk,
            "number": board.board,
            "white": board.white_id,
            "black": board.black_id,
            "result": board.result,
            "url": game_url(board),
        }
        for board in state.boards(shown)
    ]
    day = day_of(shown) if state.tournament.is_keizer else ""
    return {"number": shown.number, "day": day, "version": shown.version, "boards": boards}


def game_url(board: Pairing) -> str | None:
    """For a board that `State` has read."""
    key = vars(board)["game_key"]
    return Game(key=key).live_url if key else None


def _write_standings(state: State) -> list[TournamentStanding]:
    return [
        TournamentStanding(
            id=entry.pk,
            name=entry.shown_name,
            place=standing.place,
            points=standing.points,
            number=standing.player,
            rating=entry.rating,
            status="gone" if entry.is_gone else entry.status,
            byes=entry.byes,
            tie_breaks=standing.tie_breaks,
            cells=[write_cell(cell) for cell in state.table[standing.player]],
        )
        for standing in state.standings
        if (entry := state.field[standing.player])
    ]


def _headline(state: State) -> str:
    parts = {"number": len(state.started), "total": state.total_rounds, "count": len(state.pending)}
    if state.tournament.ended:
        return gettext("The tournament is over.")
    if state.tournament.is_keizer and state.pending:
        sentence = ngettext(
            "Round %(number)s: %(count)s result to come.",
            "Round %(number)s: %(count)s results to come.",
            len(state.pending),
        )
        return sentence % parts
    if state.tournament.is_keizer and state.started:
        return gettext("Round %(number)s is complete.") % parts
    if state.pending:
        sentence = ngettext(
            "Round %(number)s of %(total)s: %(count)s board is playing.",
            "Round %(number)s of %(total)s: %(count)s boards are playing.",
            len(state.pending),
        )
        return sentence % parts
    if state.tournament.next_round_ms is not None and len(state.field) > 1:
        return gettext("Round %(number)s begins in a moment.") % {"number": state.next_round}
    if state.started:
        return gettext("Round %(number)s of %(total)s is complete.") % parts
    return gettext("Waiting for players.")
