"""Results: from the organiser, and from the games in the hall."""

from contextlib import suppress

from chess_app.games import hall_time
from chess_app.games.changes import game_changed
from chess_app.tournaments.models import Entry, Pairing, Tournament
from chess_app.tournaments.rules.crosstable import OUTCOMES, Outcome, Result, forfeit
from chess_app.tournaments.running.hall_games import annul_game, result_of, stop_game
from chess_app.tournaments.running.lifetime import finish
from chess_app.tournaments.running.locking import changing
from chess_app.tournaments.running.real_games import count_board
from chess_app.tournaments.state import State
from gamehall.events.changes import set_status
from gamehall.refusal import Refused

BREAK_S = 15
"""Between the last result of a round and the next round, where that begins by itself."""


def set_result(tournament: Tournament, pairing_id: int, result: Result, *, seen: Result) -> None:
    """Enters a result of any round, in place of the one `seen`. A running game is stopped.

    Later rounds stay as they were paired, but a draft is dropped. For its players, a game in the
    hall keeps the result that the hall saw, and a game on a real board takes this one.
    """
    with changing(tournament) as state:
        boards = [board for each in state.started for board in state.boards(each)]
        board = next((b for b in boards if b.pk == pairing_id and b.black_id), None)
        if board is None:
            raise Refused("notFound", "There is no such board.")
        if board.result == result:
            return
        if board.result != seen:
            raise Refused(
                "resultChanged",
                "%(white)s – %(black)s has got another result meanwhile. "
                "Check it, and correct it if it is wrong.",
                white=state.names[board.white_id],
                black=state.names[board.black_id or 0],
            )
        is_current = board.round_id == state.started[-1].pk and not state.tournament.ended
        if result == Result.PENDING and (tournament.is_in_hall or not is_current):
            raise Refused("invalidArgument", "This result can be changed, but not taken back.")
        _decide(state, board, result)
        if not tournament.is_in_hall:
            count_board(state, board, was_open=seen == Result.PENDING)


def forfeit_board_of(state: State, entry: Entry) -> None:
    """Under the lock: the entry loses its running game, if it has one."""
    for board in state.pending:
        came = [entry.pk != board.white_id, entry.pk != board.black_id]
        if not all(came):
            _decide(state, board, forfeit(white_came=came[0], black_came=came[1]))


def collect_results() -> None:
    """Copies the results of games that have ended. No crash can lose one on the way."""
    ended = Pairing.objects.filter(result=Result.PENDING, game__reason__gt="")
    found: dict[Tournament, dict[int, Result]] = {}
    for board in ended.select_related("round__tournament", "game__white", "game__black"):
        if result := result_of(board):
            found.setdefault(board.round.tournament, {})[board.pk] = result
    for tournament, results in found.items():
        with changing(tournament) as state:
            # The organiser may have entered a result since the read.
            boards = [board for board in state.pending if board.pk in results]
            for board in boards:
                _store(board, results[board.pk])
                if board.result == Result.DOUBLE_FORFEIT:
                    annul_game(board)
            if boards:
                move_on_if_complete(state.tournament)
        for board in boards:
            # Nobody is withdrawn from a tournament that has just ended.
            with suppress(Refused):
                _withdraw_no_shows(state.tournament, board)


def move_on_if_complete(tournament: Tournament) -> None:
    """Under the lock: ends the tournament after its last round, or sets the time of the next."""
    state = State(tournament)
    if state.pending:
        tournament.next_round_ms = None
    elif state.next_round > state.total_rounds:
        finish(tournament)
    elif tournament.automatic:
        tournament.next_round_ms = hall_time.now_ms() + BREAK_S * 1000


def _withdraw_no_shows(tournament: Tournament, board: Pairing) -> None:
    """Otherwise someone who has gone home would cost an opponent a game in every round."""
    if tournament.is_keizer:
        return  # Its organiser ticks who is there before each round.
    sides = zip((board.white_id, board.black_id), OUTCOMES[Result(board.result)], strict=True)
    absent = [entry_id for entry_id, outcome in sides if outcome is Outcome.FORFEIT_LOSS]
    for entry in Entry.objects.filter(
        pk__in=absent, status=Entry.Status.PLAYING, event__ended=None
    ):
        set_status(tournament, entry.pk, Entry.Status.WITHDRAWN, own=True)
        game_changed(board.game_id or 0)


def _decide(state: State, board: Pairing, result: Result) -> None:
    was_pending = board.is_pending
    if was_pending:
        stop_game(board)
    _store(board, result)
    if state.draft:
        state.draft.delete()
    if was_pending or board.is_pending:
        move_on_if_complete(state.tournament)


def _store(board: Pairing, result: Result) -> None:
    board.result = result
    board.save(update_fields=["result"])
    if board.game_id:
        game_changed(board.game_id)
