"""Who plays: entering, leaving, coming back, and byes."""

from collections.abc import Sequence

from chess_app.ratings import ratings_of
from chess_app.tournaments.models import Entry, Tournament
from chess_app.tournaments.running.locking import changing, refuse_if_over
from chess_app.tournaments.running.results import forfeit_board_of
from chess_app.tournaments.state import State
from gamehall.identity.models import Player
from gamehall.refusal import Refused

MAX_PLAYERS = 200
MAX_ROUND_ROBIN_PLAYERS = 30
MAX_OWN_BYES = 1
Status = Entry.Status


def join(tournament: Tournament, player: Player) -> None:
    """Joining again brings back a player who had withdrawn."""
    with changing(tournament) as state:
        refuse_if_over(state.tournament)
        if player.is_bot:
            raise Refused("forbidden", "Tournaments take no bots.")
        if entry := next((e for e in state.entries if e.player_id == player.pk), None):
            _refuse_if_removed(entry)
            _bring_back(state, entry)
        elif state.tournament.takes_entries:
            _enter(state, entries_for([player]))
        else:
            raise Refused("forbidden", "This tournament takes no more entries.")


def entries_for(players: Sequence[Player]) -> list[Entry]:
    """Not yet saved."""
    ratings = ratings_of([player.pk for player in players])
    known = {player_id: rating.shown for player_id, rating in ratings.items() if rating.games}
    return [Entry(player=player, rating=known.get(player.pk)) for player in players]


def add_entries(tournament: Tournament, entries: Sequence[Entry]) -> int:
    """For the organiser. Whoever is in already is passed over. Returns how many are new."""
    with changing(tournament) as state:
        refuse_if_over(state.tournament)
        players = {entry.player_id for entry in state.entries if entry.player_id}
        names = {entry.name.casefold() for entry in state.entries}
        new = [
            entry
            for entry in entries
            if entry.player_id not in players and entry.typed_name.casefold() not in names
        ]
        _enter(state, new)
    return len(new)


def set_status(tournament: Tournament, entry_id: int, status: Status, *, own: bool = False) -> None:
    """One who withdraws may finish their game. One who is removed loses it by forfeit."""
    with changing(tournament) as state:
        refuse_if_over(state.tournament)
        entry = next((each for each in state.entries if each.pk == entry_id), None)
        if entry is None:
            return
        if own:
            _refuse_if_removed(entry)
        if status == Status.PLAYING:
            _bring_back(state, entry)
            return
        if not _stays_entered(state, entry, status):
            entry.delete()
            return
        entry.status = status
        entry.byes = [number for number in entry.byes if number < state.next_round]
        entry.save(update_fields=["status", "byes"])
        if status == Status.REMOVED:
            forfeit_board_of(state, entry)


def set_bye(
    tournament: Tournament, entry_id: int, number: int, *, wanted: bool, own: bool = False
) -> None:
    """A half-point bye. The organiser may also give one for a round that was missed."""
    with changing(tournament) as state:
        entry = _find_entry(state, entry_id)
        if tournament.is_round_robin or not 1 <= number <= state.total_rounds:
            raise Refused("invalidArgument", "There is no bye for that round.")
        byes = {*entry.byes, number} if wanted else {*entry.byes} - {number}
        if own:
            _check_own_bye(state, entry, number, byes)
        for each in state.started[number - 1 : number]:
            if any(entry.pk in (board.white_id, board.black_id) for board in state.boards(each)):
                raise Refused("alreadyPaired", "This player was paired in that round.")
        entry.byes = sorted(byes)
        entry.save(update_fields=["byes"])


def set_takes_entries(tournament: Tournament, takes_entries: bool) -> None:
    with changing(tournament) as state:
        state.tournament.takes_entries = takes_entries


def _stays_entered(state: State, entry: Entry, status: Status) -> bool:
    """With nothing on record, a typed name goes. A player stays, to come back or to be kept out."""
    if state.is_on_record(entry) or entry.seat or state.tournament.stage:
        return True
    # Otherwise a loop that enters and withdraws could add entries without end.
    has_room = len(state.entries) - len(state.field) < MAX_PLAYERS
    return entry.player_id is not None and (has_room or status == Status.REMOVED)


def _check_own_bye(state: State, entry: Entry, number: int, byes: set[int]) -> None:
    refuse_if_over(state.tournament)
    _refuse_if_removed(entry)
    if number < state.next_round:
        raise Refused("roundStarted", "That round has begun.")
    if number in byes and (len(byes) > MAX_OWN_BYES or number == state.total_rounds):
        raise Refused(
            "tooManyByes", "You may take one bye, but not in the last round. Ask the organiser."
        )


def _enter(state: State, entries: Sequence[Entry]) -> None:
    _make_room(state, entries)
    for entry in entries:
        entry.tournament = state.tournament
    Entry.objects.bulk_create(entries)


def _bring_back(state: State, entry: Entry) -> None:
    if entry.pk not in state.numbers:
        _make_room(state, [entry])
    entry.status = Status.PLAYING
    entry.save(update_fields=["status", "seat"])


def _make_room(state: State, entries: Sequence[Entry]) -> None:
    """Refuses if the field cannot take them. In a running round robin, gives the free seat."""
    is_round_robin, size = state.tournament.is_round_robin, len(state.field)
    most = MAX_ROUND_ROBIN_PLAYERS if is_round_robin else MAX_PLAYERS
    if size + len(entries) > most:
        raise Refused("tournamentFull", "This tournament holds %(most)s players.", most=most)
    if is_round_robin and state.started and entries:
        if len(entries) > size % 2:
            raise Refused("tournamentFull", "This round robin has begun, and has no free seat.")
        entries[0].seat = size + 1


def _find_entry(state: State, entry_id: int) -> Entry:
    for entry in state.entries:
        if entry.pk == entry_id:
            return entry
    raise Refused("notFound", "This player is not in the tournament.")


def _refuse_if_removed(entry: Entry) -> None:
    if entry.status == Status.REMOVED:
        raise Refused("forbidden", "The organiser has removed you from this tournament.")
