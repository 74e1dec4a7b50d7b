"""A Keizer ladder: its rows for the page and the spreadsheet, and how a score came about."""

from collections.abc import Iterator
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext, pgettext

from chess_app.tournaments.models import Round
from chess_app.tournaments.rules.crosstable import complete_rounds, write_cell
from chess_app.tournaments.rules.keizer import WHOLE, shares_of, tally
from chess_app.tournaments.state import State
from gamehall.events.formats import Standing
from gamehall.refusal import Refused


class LadderStanding(Standing, kw_only=True):
    status: str
    value: int
    tally: tuple[int, int, int]
    cells: list[str]
    """Only the latest round's, so that a year of rounds is not sent with every change."""


def write_ladder(state: State) -> list[LadderStanding]:
    counted = complete_rounds(state.table)
    return [
        LadderStanding(
            id=entry.pk,
            name=entry.shown_name,
            place=rung.place,
            points=rung.score,
            status="gone" if entry.is_gone else entry.status,
            value=rung.value,
            tally=tally(counted[rung.player]),
            cells=[write_cell(cell) for cell in state.table[rung.player][-1:]],
        )
        for rung in state.ladder
        if (entry := state.field[rung.player])
    ]


def write_score(state: State, entry_id: int) -> dict[str, Any]:
    """`Score` in static/chess_app/tournaments/keizer/score.js. Its amounts are in sixths."""
    if (player := state.numbers.get(entry_id)) is None:
        raise Refused("notFound", "This player is not in the tournament.")
    rungs = {rung.player: rung for rung in state.ladder}
    cells = complete_rounds(state.table)[player] if rungs[player].place else []
    rounds = [
        {
            "number": each.number,
            "day": day_of(each),
            "outcome": cell.outcome,
            "opponent": cell.opponent and state.field[cell.opponent].shown_name,
            "share": share.sixths,
            "value": rungs[share.of_player].value,
        }
        for each, cell, share in zip(state.started, cells, shares_of(player, cells), strict=False)
    ]
    return {"own": WHOLE * rungs[player].value, "rounds": rounds, "total": rungs[player].sixths}


def ladder_rows(state: State) -> Iterator[list[object]]:
    """For a spreadsheet, best first."""
    yield [
        *(gettext("Place"), gettext("No."), gettext("Name"), gettext("Rating")),
        *(pgettext("ladder", "Score"), pgettext("ladder", "Value"), pgettext("ladder", "Games")),
        *(pgettext("ladder", "Won"), pgettext("ladder", "Drawn"), pgettext("ladder", "Lost")),
        *(gettext("Round %(number)s") % {"number": each.number} for each in state.started),
    ]
    counted = complete_rounds(state.table)
    for rung in state.ladder:
        entry, games = state.field[rung.player], tally(counted[rung.player])
        who = [rung.place or "", rung.player, entry.shown_name, entry.rating or ""]
        cells = [write_cell(cell).removeprefix("-") for cell in state.table[rung.player]]
        yield [*who, rung.score, rung.value, sum(games), *games, *cells]


def day_of(played: Round) -> str:
    """In the reader's language. Empty for a draft."""
    return date_format(timezone.localdate(played.started)) if played.started else ""
