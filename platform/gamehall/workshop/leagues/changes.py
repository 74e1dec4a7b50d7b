"""All that changes a league. These functions query, and raise `Refused`.

An order names the round that it was meant for, so that a repeat or an old tab does no harm.
"""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from gamehall.classes.models import Classroom
from gamehall.identity.models import Player
from gamehall.limits import Caller, Quota
from gamehall.refusal import Refused
from gamehall.workshop.models import Entry, League, Score
from gamehall.workshop.sources import parse_source

MAX_ENTRIES = 100
KEEP_FOR = timedelta(days=180)
LEAGUES = Quota(capacity=2000, per_owner=50)


@transaction.atomic
def open_league(
    host: Player,
    caller: Caller,
    *,
    title: str,
    game: str,
    maps: Sequence[str],
    seeds_per_map: int,
    classroom: Classroom | None,
) -> League:
    """A form that is sent twice gives the same league."""
    Player.objects.select_for_update().filter(pk=host.pk).first()
    terms = {"title": title, "game": game, "maps": list(maps), "seeds_per_map": seeds_per_map}
    if twin := host.hosted_leagues.filter(seed=None, classroom=classroom, **terms).first():
        return twin
    if not LEAGUES.has_room(caller, own=host.hosted_leagues.count(), total=League.objects.count()):
        raise Refused("tooManyRequests", "This hall has no room for another league.")
    return League.objects.create(host=host, classroom=classroom, **terms)


@transaction.atomic
def hand_in(league: League, player: Player, text: str) -> None:
    """In place of any bot that the player handed in before."""
    source, league = parse_source(text), _lock(league)
    if league.entries.filter(player=player, source=source).exists():
        return
    if not league.is_open:
        raise Refused("leagueStarted", "This league has started. Ask its host to open it again.")
    if league.entries.exclude(player=player).count() >= MAX_ENTRIES:
        raise Refused("leagueFull", "A league takes %(most)s bots.", most=MAX_ENTRIES)
    Entry.objects.update_or_create(league=league, player=player, defaults={"source": source})


@transaction.atomic
def start(league: League, seen_round: int) -> None:
    league = _lock(league)
    if league.round != seen_round or not league.is_open:
        return
    if not league.contenders().exists():
        raise Refused("noEntries", "Nobody has handed in a bot yet.")
    league.seed = secrets.randbits(63)
    league.save(update_fields=["seed"])


@transaction.atomic
def reopen(league: League, seen_round: int) -> None:
    """The bots stay handed in, and their scores go."""
    league = _lock(league)
    if league.round == seen_round and not league.is_open:
        Score.objects.filter(entry__league=league).delete()
        league.seed, league.round = None, seen_round + 1
        league.save(update_fields=["seed", "round"])


@transaction.atomic
def remove_entry(league: League, entry_id: int) -> None:
    _lock(league).entries.filter(pk=entry_id).delete()


@transaction.atomic
def store_score(league: League, seen_round: int, score: Score) -> None:
    """The first score of a trial stays. One for a bot that has been removed is dropped."""
    league = _lock(league)
    if league.round != seen_round or league.is_open:
        raise Refused("leagueReopened", "This league has been opened again. Reload the page.")
    if score.trial >= league.trial_count:
        raise Refused("invalidArgument", "This league has no such trial.")
    if league.entries.filter(pk=score.entry_id).exists():
        score.points = 0 if score.fault else score.points
        Score.objects.bulk_create([score], ignore_conflicts=True)


def prune_leagues() -> None:
    """A class's stay for as long as it does."""
    League.objects.filter(classroom=None, created__lt=timezone.now() - KEEP_FOR).delete()


def _lock(league: League) -> League:
    locked = League.objects.select_for_update().filter(pk=league.pk).first()
    if locked is None:
        raise Refused("notFound", "There is no league with this code.")
    return locked
