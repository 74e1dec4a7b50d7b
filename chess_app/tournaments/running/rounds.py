"""A round: pairing it, changing the draft, and starting it."""

from collections.abc import Collection

from django.db.models import F
from django.utils import timezone

from chess_app.tournaments.models import Entry, Pairing, Round, Tournament
from chess_app.tournaments.rules import keizer_pairing, round_robin
from chess_app.tournaments.rules.crosstable import Pair
from chess_app.tournaments.running import swiss
from chess_app.tournaments.running.hall_games import open_boards
from chess_app.tournaments.running.locking import changing
from chess_app.tournaments.running.results import move_on_if_complete
from chess_app.tournaments.state import State
from gamehall.events.changes import refuse_if_over
from gamehall.refusal import Refused

PAIRING_ATTEMPTS = 3


def pair_round(
    tournament: Tournament, number: int, *, replacing: str = "", present: Collection[int] = ()
) -> Round | None:
    """Makes the draft of a round, or replaces the one whose `version` is given.

    A Keizer pairs only the entries whose ids are `present`.
    Gives None if someone else was first. Nothing is locked while the pairing is worked out.
    """
    for _ in range(PAIRING_ATTEMPTS):
        tournament.refresh_from_db()
        before = State(tournament)
        if not _is_due(before, number, replacing):
            return None
        pairs = _find_pairs(before, present)
        with changing(tournament) as state:
            if not _is_due(state, number, replacing):
                return None
            if _basis(state) == _basis(before):
                return _store_draft(state, pairs)
    raise Refused("playersChanged", "Players keep coming and going. Close the entries first.")


def swap_players(tournament: Tournament, version: str, first_id: int, second_id: int) -> None:
    """Two entries trade places in the draft. If they are on one board, they trade colours."""
    with changing(tournament) as state:
        if state.draft is None or state.draft.version != version:
            return
        trade = {first_id: second_id, second_id: first_id}
        boards = [b for b in state.boards(state.draft) if {b.white_id, b.black_id} & {*trade}]
        seated = {entry_id for board in boards for entry_id in (board.white_id, board.black_id)}
        if first_id == second_id or not {*trade} <= seated:
            raise Refused("invalidArgument", "Choose two players of this round.")
        if tournament.is_round_robin and len(boards) > 1:
            raise Refused("invalidArgument", "In a round robin, only the colours can be changed.")
        for board in boards:
            board.white_id = trade.get(board.white_id, board.white_id)
            board.black_id = board.black_id and trade.get(board.black_id, board.black_id)
            _refuse_rematch(state, board)
            board.save(update_fields=["white", "black"])
        Round.objects.filter(pk=state.draft.pk).update(edits=F("edits") + 1)


def start_round(tournament: Tournament, version: str) -> None:
    """Publishes the draft with this `version`. In the hall, its games begin."""
    with changing(tournament) as state:
        if state.draft is None or state.draft.version != version:
            return
        if state.is_draft_outdated:
            raise Refused("playersChanged", "Someone has come or gone. Pair this round again.")
        if tournament.is_round_robin and not state.started:
            for seat, entry in state.field.items():
                Entry.objects.filter(pk=entry.pk).update(seat=seat)
        boards = Pairing.objects.filter(round=state.draft)
        open_boards(tournament, [*boards.select_related("white__player", "black__player")])
        Round.objects.filter(pk=state.draft.pk).update(started=timezone.now())
        state.tournament.played, state.tournament.next_round_ms = True, None
        move_on_if_complete(state.tournament)


def hold_next_round(tournament: Tournament) -> None:
    """A round that was about to begin by itself waits for the organiser."""
    with changing(tournament) as state:
        state.tournament.next_round_ms = None


def _is_due(state: State, number: int, replacing: str) -> bool:
    refuse_if_over(state.tournament)
    if number != state.next_round or replacing != (state.draft.version if state.draft else ""):
        return False
    if state.pending:
        raise Refused("roundRunning", "Some boards of this round have no result yet.")
    return True


def _basis(state: State) -> object:
    """All that a pairing depends on."""
    return state.numbers, state.table, state.available, state.total_rounds


def _find_pairs(state: State, present: Collection[int]) -> list[Pair]:
    players = state.available
    if state.tournament.is_keizer:
        players = {number for number in players if state.field[number].pk in present}
    if len(players) < 2:
        raise Refused("tooFewPlayers", "A round needs at least two players.")
    if state.tournament.is_keizer:
        return keizer_pairing.pair_round(state.table, players)
    if state.tournament.is_round_robin:
        return round_robin.pair_round(len(state.field), state.next_round)
    absent = state.field.keys() - state.available
    if pairs := swiss.pair_round(state.table, state.total_rounds, absent):
        return pairs
    raise Refused(
        "noLegalPairing",
        "No legal pairing is left: every one would repeat a game or break the colour rules.",
    )


def _store_draft(state: State, pairs: list[Pair]) -> Round:
    if state.draft:
        state.draft.delete()
    draft = state.tournament.rounds.create(number=state.next_round)
    Pairing.objects.bulk_create(
        Pairing(
            round=draft,
            board=board,
            white=state.field[white],
            black=state.field[black] if black else None,
        )
        for board, (white, black) in enumerate(pairs, start=1)
    )
    return draft


def _refuse_rematch(state: State, board: Pairing) -> None:
    if board.black_id is None or state.tournament.is_keizer:
        return
    cells = state.table.get(state.numbers.get(board.white_id, 0), ())
    if any(c.is_played and c.opponent == state.numbers.get(board.black_id) for c in cells):
        raise Refused(
            "alreadyMet",
            "%(white)s and %(black)s have played each other already.",
            white=state.names[board.white_id],
            black=state.names[board.black_id],
        )
