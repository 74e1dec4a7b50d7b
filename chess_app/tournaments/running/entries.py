"""What a tournament adds to entering and leaving: typed names, seats, forfeits and byes."""

from collections.abc import Sequence, Set

from chess_app.tournaments.models import Entry, Pairing, Tournament
from chess_app.tournaments.rules import round_robin
from chess_app.tournaments.rules.crosstable import forfeit
from chess_app.tournaments.running.hall_games import open_boards
from chess_app.tournaments.running.locking import changing
from chess_app.tournaments.running.results import forfeit_board_of, move_on_if_complete
from chess_app.tournaments.state import State
from gamehall.events import changes
from gamehall.events.models import Entrant
from gamehall.events.names import is_free
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player
from gamehall.refusal import Refused

MAX_PLAYERS = 200
MAX_ROUND_ROBIN_PLAYERS = 30
MAX_OWN_BYES = 1
Status = Entrant.Status


def add_names(tournament: Tournament, typed: Sequence[tuple[str, int | None]]) -> list[str]:
    """Each name has its rating. Returns those that are left out, since someone has them."""
    with changes.changing(tournament) as locked:
        _refuse_pupils_names(locked, [name for name, _ in typed])
        taken = list(locked.entrants.values_list("name", flat=True))
        for name, rating in typed:
            if is_free(name, taken):
                changes.add_entrant(locked, name=name, rating=rating)
    return [name for name, _ in typed if not is_free(name, taken)]


def _refuse_pupils_names(tournament: Tournament, names: Sequence[str]) -> None:
    """Typed in, a pupil would play a whole season that reaches neither profile nor rating."""
    if not tournament.classroom:
        return
    pupils = tournament.classroom.pupils.filter(player__banned=False, player__deleted=None)
    to_tick = pupils.exclude(player__entries__event=tournament).select_related("player")
    theirs = [name for each in to_tick for name in (each.player.name, each.listed_name)]
    for name in names:
        if not is_free(name, theirs):
            raise Refused(
                "badNames",
                "%(name)s is in the class. Tick them instead, so that their games count. "
                "For a namesake, add an initial.",
                name=name,
            )


def pupils_for(tournament: Tournament) -> list[Player]:
    """Those whom the organiser may enter without asking them, by name: its class's pupils."""
    pupils = tournament.classroom.players() if tournament.classroom else Player.objects.none()
    return sorted(pupils.filter(banned=False, deleted=None), key=lambda each: each.name.casefold())


def add_pupils(tournament: Tournament, ticked: Set[str] | None = None) -> int:
    """The whole class, or those with the `ticked` ids. Returns how many were not in already."""
    players = pupils_for(tournament)
    if ticked is not None:
        players = [player for player in players if str(player.pk) in ticked]
        if len(players) < len(ticked):
            raise Refused("notFound", "Someone you ticked is not in the class. Reload the page.")
    with changes.changing(tournament, *(player.pk for player in players)) as locked:
        entered = set(locked.entrants.values_list("player", flat=True))
        remaining = lock_players(player.pk for player in players).values()
        new = [player for player in remaining if player.pk not in entered]
        for player in new:
            changes.add_entrant(locked, player=player)
    return len(new)


def follow_status(tournament: Tournament, entry_id: int) -> None:
    """Under the lock. One who withdraws may finish their game. One who is removed forfeits it."""
    state = State(tournament)
    entry = _find_entry(state, entry_id)
    if entry.status == Status.PLAYING:
        _seat(state, entry)
        return
    entry.byes = [number for number in entry.byes if number < state.next_round]
    entry.save(update_fields=["byes"])
    if entry.status == Status.REMOVED:
        forfeit_board_of(state, entry)


def set_bye(
    tournament: Tournament, entry_id: int, number: int, *, wanted: bool, own: bool = False
) -> None:
    """A half-point bye. The organiser may also give one for a round that was missed."""
    with changing(tournament) as state:
        entry = _find_entry(state, entry_id)
        if not tournament.is_swiss or not 1 <= number <= state.total_rounds:
            raise Refused("invalidArgument", "There is no bye for that round.")
        byes = {*entry.byes, number} if wanted else {*entry.byes} - {number}
        if own:
            _check_own_bye(state, entry, number, byes)
        for each in state.started[number - 1 : number]:
            if any(entry.pk in (board.white_id, board.black_id) for board in state.boards(each)):
                raise Refused("alreadyPaired", "This player was paired in that round.")
        entry.byes = sorted(byes)
        entry.save(update_fields=["byes"])


def _check_own_bye(state: State, entry: Entry, number: int, byes: set[int]) -> None:
    changes.refuse_if_over(state.tournament)
    if entry.status == Status.REMOVED:
        raise Refused("forbidden", "The organiser has removed you.")
    if number < state.next_round:
        raise Refused("roundStarted", "That round has begun.")
    if number in byes and (len(byes) > MAX_OWN_BYES or number == state.total_rounds):
        raise Refused(
            "tooManyByes", "You may take one bye, but not in the last round. Ask the organiser."
        )


def _seat(state: State, entry: Entry) -> None:
    """A round robin is smaller than a Swiss, and once it runs has a seat only in an odd field."""
    if not state.tournament.is_round_robin or entry.seat:
        return
    if len(state.field) > MAX_ROUND_ROBIN_PLAYERS:
        most = MAX_ROUND_ROBIN_PLAYERS
        raise Refused("eventFull", "It is full: it holds %(most)s players.", most=most)
    if not state.started:
        return
    if len(state.field) % 2 == 0:
        raise Refused("eventFull", "This round robin has begun, and has no free seat.")
    entry.seat = len(state.field) + 1
    entry.save(update_fields=["seat"])
    _add_missed_boards(state, entry)


def _add_missed_boards(state: State, latecomer: Entry) -> None:
    """Against those who rested. The latest round's is played now, and earlier ones are forfeits."""
    seated = {**state.field, len(state.field) + 1: latecomer}
    for each in state.started:
        [pair, *_] = round_robin.pair_round(len(seated), each.number)
        white, black = seated[pair.white], seated[pair.black or 0]
        board = Pairing(round=each, board=len(seated) // 2, white=white, black=black)
        if each == state.started[-1]:
            board.save()
            open_boards(state.tournament, [board])
        else:
            board.result = forfeit(white_came=white != latecomer, black_came=black != latecomer)
            board.save()
    state.tournament.rounds.filter(started=None).delete()
    move_on_if_complete(state.tournament)


def _find_entry(state: State, entry_id: int) -> Entry:
    for entry in state.entries:
        if entry.pk == entry_id:
            return entry
    raise Refused("notFound", "This player is not in the tournament.")
