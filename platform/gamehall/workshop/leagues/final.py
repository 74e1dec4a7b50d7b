"""A league's final. It holds a seed and bots, so only the organiser may get it."""

from typing import Any

from gamehall.teams import HOUSE_LEVELS, SIDES
from gamehall.workshop.leagues.head_to_head import standings as head_to_head
from gamehall.workshop.leagues.schedule import describe_bot, seed_of, setups
from gamehall.workshop.leagues.standings import read_report
from gamehall.workshop.models import Bot, League

FINALISTS = 4


def finalists(league: League) -> list[Bot]:
    """A bot that failed on every seed is not among them. Nobody moves up for one who left."""
    if league.is_head_to_head:
        rated = head_to_head.read_report(league).standings
        best = [row.id for row in rated if row.place and row.points][: len(SIDES)]
    else:
        rows = read_report(league).standings
        best = [row.id for row in rows if row.place and row.failures < row.trials][:FINALISTS]
    entries = league.bots().in_bulk(best)
    return [entries[pk] for pk in best if pk in entries]


def describe_final(league: League) -> dict[str, Any]:
    """Head to head, a finalist who has no rival meets the strongest house bot."""
    bots = [*map(describe_bot, finalists(league))]
    if league.is_head_to_head and len(bots) < len(SIDES):
        level = HOUSE_LEVELS[-1]
        bots.append({"name": head_to_head.house_name(level), "source": "", "level": level})
    return {"setup": setups(league)[0], "seed": seed_of(league, "final"), "bots": bots}
