"""The table of a league that is played head to head."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext

from gamehall.events.formats import Standing
from gamehall.workshop.leagues.head_to_head.pairing import HOUSE, LEAST_GAMES
from gamehall.workshop.leagues.head_to_head.ratings import (
    Rating,
    Result,
    likely_places,
    never_finished,
)
from gamehall.workshop.leagues.standings import LeagueReport, failure_note, headline, listed_bots
from gamehall.workshop.models import Bot, League

_Z_95 = 1.96


class RatedStanding(Standing, kw_only=True):
    """Its points are the rating, and 0 for a bot that has finished no game."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    failures: int = 0
    failure_note: str = ""
    interval: tuple[int, int] | None = None
    """The rating's 95% interval."""
    likely_places: tuple[int, int] | None = None
    """The best and the worst place between which it belongs 9 times in 10."""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


class RatedReport(LeagueReport, kw_only=True):
    standings: Sequence[RatedStanding]
    house: Sequence[RatedStanding]
    """The house's bots, best first. Each has minus its level as its id, and takes no place."""


def house_name(level: int) -> str:
    return gettext("House %(level)s") % {"level": level}


def results_of(league: League) -> list[Result]:
    return [result for result, _ in _results_with_faults(league)]


def read_report(league: League) -> RatedReport:
    """Games count at once. The ratings are those that the last whole wave left."""
    played = _results_with_faults(league)
    results = [result for result, _ in played]
    ratings = {bot: Rating(*rating) for bot, *rating in league.ratings}
    to_play = set(league.bots().values_list("pk", flat=True))
    entries = listed_bots(league, {bot for each in results for bot in each.bots}, to_play)
    names = {bot: house_name(-bot) for bot in HOUSE} | {e.pk: e.shown_name for e in entries}
    rows = {bot: _standing(bot, name, ratings.get(bot)) for bot, name in names.items()}
    _count_games(rows, played)
    house = sorted((rows.pop(bot) for bot in HOUSE), key=lambda row: -row.points)

    # The bot of a player who left early is not placed by a few lucky games.
    least, broken = min(LEAST_GAMES, league.games_per_bot), never_finished(results)
    left = {e.pk for e in entries if e.status == Bot.Status.WITHDRAWN and rows[e.pk].games < least}
    placed = [rows[bot] for bot in rows if bot not in left and (bot in ratings or bot in broken)]
    for row in placed:
        row.place = 1 + sum(other.points > row.points for other in placed)
    rated = {row.id: ratings[row.id] for row in placed if row.id in ratings}
    for bot, (best, worst) in likely_places(rated).items():
        row = rows[bot]
        row.likely_places = min(best, row.place or best), max(worst, row.place or worst)
        row.note = _sureness(*row.likely_places)

    counts = [
        min(rows[bot].games, league.games_per_bot) for bot in to_play if bot in rows.keys() - broken
    ]
    return RatedReport(
        headline=headline(league, len(to_play))
        or gettext("Games played: %(count)s") % {"count": len(results)},
        standings=sorted(rows.values(), key=lambda row: row.place or len(placed) + 1),
        house=[row for row in house if row.points],
        takes_entrants=league.phase == "open",
        phase=league.phase,
        round=league.round,
        trials_played=sum(counts),
        trials_in_all=len(counts) * league.games_per_bot,
    )


def as_rows(league: League) -> Iterator[list[object]]:
    """The house's bots come last, without a place."""
    yield [
        *(gettext("Place"), gettext("Name"), gettext("Rating")),
        *(gettext("95% interval from"), gettext("95% interval to")),
        *(gettext("Best likely place"), gettext("Worst likely place")),
        *(gettext("Wins"), gettext("Draws"), gettext("Losses"), gettext("Failed games")),
    ]
    report = read_report(league)
    for row in (*report.standings, *report.house):
        yield [
            *(row.place or "", row.name, row.points or ""),
            *(row.interval or ("", "")),
            *(row.likely_places or ("", "")),
            *(row.wins, row.draws, row.losses, row.failures),
        ]


def _results_with_faults(league: League) -> list[tuple[Result, tuple[str, str]]]:
    columns = "sun", "moon", "winner", "sun_fault", "moon_fault"
    games = league.games.filter(is_played=True).values_list(*columns)
    return [
        (Result((sun, moon), winner, (bool(first), bool(second))), (first, second))
        for sun, moon, winner, first, second in games
    ]


def _standing(bot: int, name: str, rating: Rating | None) -> RatedStanding:
    row = RatedStanding(id=bot, name=name, place=None, points=0)
    if rating:
        row.points, reach = max(1, round(rating.mean)), _Z_95 * rating.spread
        row.interval = max(0, round(rating.mean - reach)), max(1, round(rating.mean + reach))
    return row


def _count_games(
    rows: dict[int, RatedStanding], played: Sequence[tuple[Result, tuple[str, str]]]
) -> None:
    faults = defaultdict[int, Counter[str]](Counter)
    for result, kinds in played:
        for side, bot in enumerate(result.bots):
            if row := rows.get(bot):
                row.wins += result.winner == side
                row.draws += result.winner is None
                row.losses += result.winner == 1 - side
                if kinds[side]:
                    faults[bot][kinds[side]] += 1
    for bot, counts in faults.items():
        row = rows[bot]
        row.failures = counts.total()
        row.note = row.failure_note = failure_note(row.failures, counts.most_common(1)[0][0])


def _sureness(best: int, worst: int) -> str:
    if best == worst:
        return gettext("This place is very likely right.")
    places = {"best": best, "worst": worst}
    return gettext("Its true place is very likely from %(best)s to %(worst)s.") % places
