"""A tournament as its pages show it: `TournamentState` in static/chess_app/tournaments/state.js."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext, ngettext

from chess_app.models import Game
from chess_app.tournaments.models import Pairing, Round
from chess_app.tournaments.rules.crosstable import Cell
from chess_app.tournaments.rules.tie_breaks import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS
from chess_app.tournaments.state import State
from gamehall.events.formats import Report, Standing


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
    standings = [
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
    is_playing = state.started and not tournament.ended
    return TournamentReport(
        headline=_headline(state),
        standings=standings,
        screen=f"{tournament.get_absolute_url()}boards/" if is_playing else None,
        total_rounds=state.total_rounds,
        is_next_round_due=tournament.next_round_ms is not None,
        tie_breaks=ROUND_ROBIN_TIE_BREAKS if tournament.is_round_robin else SWISS_TIE_BREAKS,
        round=write_round(state, state.started[-1]) if state.started else None,
        draft=write_round(state, draft) if draft else None,
        is_draft_outdated=with_draft and state.is_draft_outdated,
    )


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
    return {"number": shown.number, "version": shown.version, "boards": boards}


def write_cell(cell: Cell) -> str:
    """As in a TRF, without the spaces: `12w1`, `-U`, or `3b` while the game runs."""
    return f"{cell.opponent or ''}{cell.color}{cell.outcome.strip()}"


def game_url(board: Pairing) -> str | None:
    """For a board that `State` has read."""
    key = vars(board)["game_key"]
    return Game(key=key).live_url if key else None


def _headline(state: State) -> str:
    parts = {"number": len(state.started), "total": state.total_rounds, "count": len(state.pending)}
    if state.tournament.ended:
        return gettext("The tournament is over.")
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
