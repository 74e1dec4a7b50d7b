"""A tournament as TRF, PGN and a table. These functions query the database."""

from collections.abc import Iterator
from datetime import datetime

import chess
from django.utils import timezone
from django.utils.translation import gettext as _

from chess_app.models import Game
from chess_app.reviews.exports import hidden_results, pgn_of, public_tags, with_all_for_pgn
from chess_app.rules.pgn.writer import write_pgn
from chess_app.tournaments.models import Pairing, Round, Tournament
from chess_app.tournaments.rules.crosstable import Result, complete_rounds, write_cell
from chess_app.tournaments.rules.tie_breaks import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS, rank
from chess_app.tournaments.rules.trf import MOST_ROUNDS, Competitor, write_trf
from chess_app.tournaments.state import State
from gamehall.refusal import Refused

FORFEITS = {
    Result.WHITE_BY_FORFEIT: "1-0",
    Result.BLACK_BY_FORFEIT: "0-1",
    Result.DOUBLE_FORFEIT: "*",
}
"""What PGN writes for each."""
TRF_SYSTEMS: dict[str, str] = {
    Tournament.System.SWISS: "Swiss-System",
    Tournament.System.ROUND_ROBIN: "Round-Robin",
    Tournament.System.KEIZER: "Keizer-System",
}


def as_trf(state: State) -> Iterator[str]:
    """It holds the complete rounds, since the format has no result for a running game."""
    tournament, table = state.tournament, complete_rounds(state.table)
    if len(state.started) > MOST_ROUNDS:
        raise Refused("invalidArgument", "A TRF file has no room for so many rounds.")
    if tournament.is_keizer:
        order = [rung.player for rung in state.ladder]
    else:
        order = [each.player for each in rank(table, round_robin=tournament.is_round_robin)]
    competitors = {}
    for place, player in enumerate(order, start=1):
        entry = state.field[player]
        competitors[player] = Competitor(state.names[entry.pk], entry.rating, place)
    first_day = state.started[0].started if state.started else None
    records = {
        "012": tournament.title,
        "042": _day(first_day or tournament.created, "/"),
        "052": tournament.ended and _day(tournament.ended, "/"),
        "062": len(table),
        "072": sum(entry.rating is not None for entry in state.field.values()),
        "092": f"Individual: {TRF_SYSTEMS[tournament.system]}",
        "122": tournament.time_control,
    }
    if not tournament.is_keizer:
        # These tell another program how to pair on, which none can do for a ladder.
        records["XXR"] = len(state.started) if tournament.ended else state.total_rounds
        records["XXC"] = "white1"
    filled = {code: text for code, text in records.items() if text}
    return iter([write_trf(table, competitors, filled)])


def as_pgn(state: State) -> Iterator[str]:
    """Every board that has a result. One without a game in the hall has tags and no moves."""
    played = Game.objects.filter(tournament_board__round__tournament=state.tournament)
    games = with_all_for_pgn(played).in_bulk()
    hidden, between = hidden_results(games.values()), ""
    for each in state.started:
        assert each.started
        shared = {"Event": state.tournament.title, "Date": _day(each.started, ".")}
        for board in state.boards(each):
            if board.result:
                tags = shared | _tags(state, each, board)
                yield between + _pgn_of(games.get(board.game_id), tags, hidden)
                between = "\n"


def as_rows(state: State) -> Iterator[list[object]]:
    """The crosstable, best first."""
    tie_breaks = ROUND_ROBIN_TIE_BREAKS if state.tournament.is_round_robin else SWISS_TIE_BREAKS
    rounds = [_("Round %(number)s") % {"number": each.number} for each in state.started]
    yield [_("Place"), _("No."), _("Name"), _("Rating"), *rounds, _("Points"), *tie_breaks]
    for standing in state.standings:
        entry = state.field[standing.player]
        cells = [write_cell(cell).removeprefix("-") for cell in state.table[standing.player]]
        who = [standing.place, standing.player, state.names[entry.pk], entry.rating or ""]
        yield [*who, *cells, standing.points, *standing.tie_breaks]


def _tags(state: State, played_in: Round, board: Pairing) -> dict[str, str]:
    assert board.black_id
    result = Result(board.result)
    return {
        "Round": f"{played_in.number}.{board.board}",
        "White": state.names[board.white_id],
        "Black": state.names[board.black_id],
        "Result": FORFEITS.get(result, result.value),
        **({"Termination": "abandoned"} if result in FORFEITS else {}),
    }


def _pgn_of(game: Game | None, tags: dict[str, str], hidden: set[str]) -> str:
    if game is None:
        return write_pgn(chess.STARTING_FEN, "", tags)
    as_played = public_tags(game, hidden)
    overruled = {"Termination": "adjudication"} if as_played["Result"] != tags["Result"] else {}
    return pgn_of(game, as_played | overruled | tags)


def _day(moment: datetime, separator: str) -> str:
    return timezone.localtime(moment).strftime(separator.join(["%Y", "%m", "%d"]))
