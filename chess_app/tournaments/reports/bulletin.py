"""A tournament as JSON data for its pages. It is the same for every reader of one language."""

from typing import Any

from chess_app.models import Game
from chess_app.tournaments.models import Entry, Pairing, Round
from chess_app.tournaments.rules.crosstable import Cell
from chess_app.tournaments.rules.tie_breaks import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS
from chess_app.tournaments.state import State


def write_bulletin(state: State) -> dict[str, Any]:
    """Of the rounds it holds only the latest and the draft, to stay small with 200 players."""
    tournament = state.tournament
    standings = [
        {
            **_entry(state, state.field[standing.player]),
            "number": standing.player,
            "place": standing.place,
            "points": standing.points,
            "tieBreaks": standing.tie_breaks,
            "cells": [write_cell(cell) for cell in state.table[standing.player]],
        }
        for standing in state.standings
    ]
    unlisted = [e for e in state.entries if e.pk not in state.numbers and e.player]
    return {
        "over": tournament.ended is not None,
        "takesEntries": tournament.takes_entries,
        "totalRounds": state.total_rounds,
        "isNextRoundDue": tournament.next_round_at is not None,
        "tieBreaks": ROUND_ROBIN_TIE_BREAKS if tournament.is_round_robin else SWISS_TIE_BREAKS,
        "standings": standings,
        "unlisted": [_entry(state, entry) for entry in unlisted],
        "round": write_round(state, state.started[-1]) if state.started else None,
        "draft": state.draft and write_round(state, state.draft),
        "isDraftOutdated": state.is_draft_outdated,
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
    return {"number": shown.number, "version": shown.version, "boards": boards}


def write_cell(cell: Cell) -> str:
    """As in a TRF, without the spaces: `12w1`, `-U`, or `3b` while the game runs."""
    return f"{cell.opponent or ''}{cell.color}{cell.outcome.strip()}"


def game_url(board: Pairing) -> str | None:
    """For a board that `State` has read."""
    key = vars(board)["game_key"]
    return Game(key=key).live_url if key else None


def _entry(state: State, entry: Entry) -> dict[str, Any]:
    is_gone = entry.status == Entry.Status.PLAYING and not entry.is_playing
    return {
        "id": entry.pk,
        "name": state.names[entry.pk],
        "rating": entry.rating,
        "status": "gone" if is_gone else entry.status,
        "byes": entry.byes,
    }
