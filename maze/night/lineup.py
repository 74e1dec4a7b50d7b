"""Who runs in which heat of a running stage."""

from gamehall.database import in_database
from gamehall.identity.tickets import Ticket
from gamehall.night.runs import find_run
from gamehall.night.stages import StageRun
from maze.live.codes import split_heat_code
from maze.rules.heats import heat_of


def heat_for(run: StageRun, player_id: int) -> int | None:
    """None for someone who is not in the line-up, or whom the organiser has removed."""
    if player_id not in run.players:
        return None
    return heat_of(run.lineup.index(player_id), run.starters)


async def may_run_in(code: str, ticket: Ticket | None) -> bool:
    """Anyone may watch a heat, but only those who were drawn for it may run."""
    heat = split_heat_code(code)
    if heat is None:
        return True
    stage, number = heat
    if ticket is None or ticket.stage != stage:
        return False
    run = await in_database(find_run, stage)
    return run is not None and heat_for(run, ticket.player_id) == number
