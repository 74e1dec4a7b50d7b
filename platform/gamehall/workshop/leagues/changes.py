"""All that changes a league. These functions query, and raise `Refused`.

An order names the round that it was meant for, so that a repeat or an old tab does no harm.
"""

import secrets
from collections.abc import Sequence

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from gamehall.classes.models import Classroom
from gamehall.identity.models import Player
from gamehall.limits import Caller, Quota
from gamehall.refusal import Refused
from gamehall.workshop.models import KEEP_UNUSED_FOR, Entry, League, Score
from gamehall.workshop.sources import parse_source
from gamehall.workshop.versions import lock_work

MAX_ENTRIES = 100
LEAGUES = Quota(capacity=2000, per_owner=50)
"""Leagues stay for good, so only recent ones that have not ended count."""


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
    current = League.objects.filter(has_ended=False, created__gte=timezone.now() - KEEP_UNUSED_FOR)
    if not LEAGUES.has_room(caller, own=current.filter(host=host).count(), total=current.count()):
        raise Refused("tooManyRequests", "This hall has no room for another league.")
    return League.objects.create(host=host, classroom=classroom, **terms)


@transaction.atomic
def hand_in(league: League, player: Player, text: str) -> None:
    """In place of any bot that the player handed in before."""
    # A deletion also locks the player before any league.
    lock_work(player)
    source, league = parse_source(text), _lock(league)
    if league.entries.filter(player=player, source=source).exists():
        return
    if league.is_abandoned:
        raise Refused("leagueEnded", "This league has ended, because its host has left the hall.")
    if not league.is_open:
        raise Refused("leagueStarted", "This league has started. Ask its host to open it again.")
    if league.entries.exclude(player=player).count() >= MAX_ENTRIES:
        raise Refused("leagueFull", "A league takes %(most)s bots.", most=MAX_ENTRIES)
    Entry.objects.update_or_create(league=league, player=player, defaults={"source": source})
    league.was_entered = True
    league.save(update_fields=["was_entered"])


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
        league.entries.filter(player=None).delete()
        league.entries.update(is_final=False, final_name="")
        league.seed, league.round, league.has_ended = None, seen_round + 1, False
        league.save(update_fields=["seed", "round", "has_ended"])


@transaction.atomic
def remove_entry(league: League, entry_id: int) -> None:
    _lock(league).entries.filter(pk=entry_id).delete()
    end_if_played(league)


@transaction.atomic
def store_score(league: League, seen_round: int, score: Score) -> None:
    """The first score of a trial stays. One for a bot that has been removed is dropped."""
    league = _lock(league)
    if league.round != seen_round or league.is_open:
        raise Refused("leagueReopened", "This league has been opened again. Reload the page.")
    if score.trial >= league.trial_count:
        raise Refused("invalidArgument", "This league has no such trial.")
    if not league.has_ended and league.entries.filter(pk=score.entry_id).exists():
        score.points = 0 if score.fault else score.points
        Score.objects.bulk_create([score], ignore_conflicts=True)
        end_if_played(league)


@transaction.atomic
def end_if_played(league: League) -> None:
    league = _lock(league)
    if league.is_open or league.has_ended:
        return
    contenders = league.contenders()
    played = Score.objects.filter(entry__in=contenders).count()
    if played == contenders.count() * league.trial_count:
        end(league)


def end(league: League) -> None:
    """Fixes who is in the table, and under which names. The caller has locked the league."""
    name = Player.objects.filter(pk=OuterRef("player")).values("name")
    league.contenders().update(is_final=True, final_name=Subquery(name))
    league.has_ended = True
    league.save(update_fields=["has_ended"])


def prune_leagues() -> None:
    """Those whose `League.expires` has passed."""
    unused = League.objects.select_for_update().filter(classroom=None, was_entered=False)
    with transaction.atomic():
        # Deleting by itself would not wait for a bot that is just being handed in.
        for league in unused.filter(created__lt=timezone.now() - KEEP_UNUSED_FOR):
            league.delete()


def _lock(league: League) -> League:
    locked = League.objects.select_for_update().filter(pk=league.pk).first()
    if locked is None:
        raise Refused("notFound", "There is no league with this code.")
    return locked
