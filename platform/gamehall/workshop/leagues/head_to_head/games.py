"""A league's games: which are to be played, and what is stored of each.

These functions query, and raise `Refused`. Each may be called twice, or by two tabs at once.
"""

from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db.models import Max
from django.utils import timezone

from gamehall.events.changes import changing
from gamehall.workshop.leagues import schedule
from gamehall.workshop.leagues.changes import refuse_if_reopened
from gamehall.workshop.leagues.head_to_head import replays
from gamehall.workshop.leagues.head_to_head.pairing import HOUSE, next_pairings
from gamehall.workshop.leagues.head_to_head.ratings import Rating, Result, rate
from gamehall.workshop.leagues.head_to_head.standings import results_of
from gamehall.workshop.models import Game, League


def next_wave(league: League, seen_round: int) -> dict[str, Any]:
    """`Wave` in static/workshop/data.d.ts. It holds seeds and bots, so it is for the organiser.

    Once a wave's games are all stored, this rates the bots, and pairs them anew or ends the league.
    """
    # Rating a large league takes a second, for which no lock should be held.
    seen = results_of(league)
    ratings = rate(seen)
    with changing(league) as league:
        refuse_if_reopened(league, seen_round)
        if league.ended:
            return {"setups": [], "bots": {}, "pairings": []}
        bots = league.bots().in_bulk()
        unplayed, playing = league.games.filter(is_played=False), [*bots, *HOUSE]
        unplayed.exclude(sun__in=playing, moon__in=playing).delete()
        if not unplayed.exists():
            results = results_of(league)
            _pair_or_end(league, list(bots), results, ratings if results == seen else rate(results))
        games = list(unplayed.all())
    needed = {bot for game in games for bot in game.bots}
    return {
        "setups": schedule.setups(league),
        "bots": {pk: schedule.describe_bot(bot) for pk, bot in bots.items() if pk in needed},
        "pairings": [
            {
                "map": number % len(league.maps),
                "seed": schedule.seed_of(league, number),
                "games": [{"id": game.pk, "bots": game.bots} for game in twins],
            }
            for number, twins in groupby(games, attrgetter("pairing"))
        ],
    }


def store_game(league: League, seen_round: int, game_id: int, played: replays.PlayedGame) -> None:
    """The first result of a game stays. One for a game that has been called off is dropped."""
    game = league.games.filter(pk=game_id, is_played=False).first()
    replay = game and replays.new_replay(league, game, played)
    outcome = played.outcome
    sun_fault, moon_fault = (each.fault.kind if each else "" for each in outcome.failures)
    with changing(league) as league:
        refuse_if_reopened(league, seen_round)
        is_new = league.games.filter(pk=game_id, is_played=False).update(
            is_played=True,
            winner=outcome.winner,
            sun_score=outcome.scores[0],
            moon_score=outcome.scores[1],
            sun_fault=sun_fault,
            moon_fault=moon_fault,
        )
        if is_new and replay:
            replays.save_replay(league, replay)


def call_off(league: League) -> None:
    """Within `changing`: drops the games that are left, and rates the bots by the others."""
    league.games.filter(is_played=False).delete()
    _keep_ratings(league, rate(results_of(league)))


def _pair_or_end(
    league: League, bots: list[int], results: list[Result], ratings: dict[int, Rating]
) -> None:
    _keep_ratings(league, ratings)
    pairings = next_pairings(bots, results, ratings, league.games_per_bot)
    if not pairings:
        league.ended = timezone.now()
    first = league.games.aggregate(last=Max("pairing", default=-1))["last"] + 1
    Game.objects.bulk_create(
        Game(league=league, pairing=number, sun=sun, moon=moon)
        for number, pairing in enumerate(pairings, start=first)
        for sun, moon in (pairing, pairing[::-1])
    )


def _keep_ratings(league: League, ratings: dict[int, Rating]) -> None:
    league.ratings = [[bot, *rating] for bot, rating in ratings.items()]
