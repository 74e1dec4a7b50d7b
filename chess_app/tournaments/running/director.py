"""Once a second, on every node: collects results, and begins the rounds that are due."""

from functools import partial

from chess_app.games import hall_time
from chess_app.tournaments.models import Tournament
from chess_app.tournaments.running.results import collect_results
from chess_app.tournaments.running.rounds import hold_next_round, pair_round, start_round
from chess_app.tournaments.state import State
from gamehall.database import in_database
from gamehall.events.changes import end_event
from gamehall.periodic import attempt
from gamehall.refusal import Refused, Unavailable


async def direct_tournaments() -> None:
    await attempt(partial(in_database, collect_results))
    for tournament in await in_database(find_due):
        await attempt(partial(in_database, begin_next_round, tournament))


def find_due() -> list[Tournament]:
    """Keeps hall time going during a break, in which no game's clock may be doing that."""
    waiting = Tournament.objects.filter(next_round_ms__gte=0)
    return [*waiting.filter(next_round_ms__lte=hall_time.heartbeat())] if waiting.exists() else []


def begin_next_round(tournament: Tournament) -> None:
    state = State(tournament)
    if state.pending:
        return  # Another node has just begun it.
    try:
        draft = state.draft
        if draft is None or state.is_draft_outdated:
            draft = pair_round(
                tournament, state.next_round, replacing=draft.version if draft else ""
            )
        if draft:
            start_round(tournament, draft.version)
    except Unavailable:
        raise
    except Refused as refusal:
        if refusal.code in ("noLegalPairing", "tooFewPlayers"):
            _give_up(state)


def _give_up(state: State) -> None:
    """The organiser decides. A night has to go on, once it has had players to begin with."""
    if not state.tournament.stage:
        hold_next_round(state.tournament)
    elif state.started:
        end_event(state.tournament)
