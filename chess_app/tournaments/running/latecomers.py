"""Someone who arrives while a Keizer round is being played."""

from chess_app.tournaments.models import Pairing, Tournament
from chess_app.tournaments.rules.keizer_pairing import with_colors
from chess_app.tournaments.running.hall_games import open_boards
from chess_app.tournaments.running.locking import changing
from chess_app.tournaments.state import State
from gamehall.refusal import Refused


def seat_latecomer(tournament: Tournament, number: int, entry_id: int) -> None:
    """They play whoever has the bye. If nobody has it, they get it until the next one comes."""
    with changing(tournament) as state:
        boards = _boards_in_play(state, number)
        if any(entry_id in (board.white_id, board.black_id) for board in boards):
            return
        if (late := state.numbers.get(entry_id)) not in state.available:
            raise Refused("notFound", "This player is not in the tournament.")
        assert late
        bye = next((b for b in boards if not b.black_id), None)
        if bye and (waiting := state.numbers[bye.white_id]) in state.available:
            white, black = with_colors(state.table, waiting, late)
            bye.white, bye.black = state.field[white], state.field[black or 0]
            bye.save(update_fields=["white", "black"])
            open_boards(state.tournament, [bye])
            return
        if bye:
            bye.delete()  # Its player has left.
        board = 1 + max(board.board for board in boards if board.black_id)
        Pairing.objects.create(round=state.started[-1], board=board, white=state.field[late])


def take_back_bye(tournament: Tournament, number: int, entry_id: int) -> None:
    """For one who was ticked or added by mistake. They have then missed the round."""
    with changing(tournament) as state:
        for board in _boards_in_play(state, number):
            if board.white_id == entry_id and not board.black_id:
                board.delete()


def _boards_in_play(state: State, number: int) -> list[Pairing]:
    if number != len(state.started) or not state.pending:
        raise Refused("invalidArgument", "That round is over. Tick them for the next one.")
    return state.boards(state.started[-1])
