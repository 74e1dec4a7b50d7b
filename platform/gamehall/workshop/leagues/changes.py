"""What changes only in a league. These functions query, and raise `Refused`.

An action names the round that it was meant for, so that a repeat or an old tab does no harm.
"""

import secrets

from django.utils import timezone

from gamehall.events.changes import changing, refuse_if_over
from gamehall.events.changes.entrants import enter
from gamehall.identity.models import Player
from gamehall.limits import Caller
from gamehall.refusal import Refused
from gamehall.workshop.models import Bot, League, Score
from gamehall.workshop.sources import parse_source


def hand_in(league: League, player: Player, caller: Caller, text: str) -> None:
    """Enters the player if need be. It replaces any bot that they handed in before."""
    source = parse_source(text)
    with changing(league, player.pk) as league:
        entry = Bot.objects.filter(pk=enter(league, player, caller).pk)
        if not entry.filter(source=source).exclude(handed_in=None).exists():
            refuse_if_started(league)
            entry.update(source=source, has_come=True, handed_in=timezone.now())
            league.played = True


def refuse_if_started(league: League) -> None:
    refuse_if_over(league)
    if league.phase != "open":
        raise Refused("leagueStarted", "This league has started. Ask its organiser to reopen it.")


def refuse_if_reopened(league: League, seen_round: int) -> None:
    if league.round != seen_round or league.phase == "open":
        raise Refused("leagueReopened", "This league has been opened again. Reload the page.")


def start(league: League, seen_round: int) -> None:
    with changing(league) as league:
        if league.round != seen_round or league.phase != "open":
            return
        if not league.bots().exists():
            raise Refused("noEntries", "Nobody has handed in a bot yet.")
        league.seed = secrets.randbits(63)


def reopen(league: League, seen_round: int) -> None:
    """The bots stay handed in, and their scores and games go."""
    with changing(league) as league:
        if league.round == seen_round and league.phase != "open":
            Score.objects.filter(entry__event=league).delete()
            league.games.all().delete()
            league.ratings = []
            league.entrants.filter(player=None).delete()
            league.seed, league.round, league.ended = None, seen_round + 1, None


def store_scores(league: League, seen_round: int, entry_id: int, scores: list[Score]) -> None:
    """The first score of a trial stays. Those of a bot that is no longer played are dropped."""
    with changing(league) as league:
        refuse_if_reopened(league, seen_round)
        if any(score.trial >= league.trial_count for score in scores):
            raise Refused("invalidArgument", "This league has no such trial.")
        if not league.ended and league.bots().filter(pk=entry_id).exists():
            for score in scores:
                score.entry_id, score.points = entry_id, 0 if score.fault else score.points
            Score.objects.bulk_create(scores, ignore_conflicts=True)
        end_if_played(league)


def end_if_played(league: League) -> None:
    """Within `changing`. A league that is played head to head ends when no wave is left."""
    if league.phase != "playing" or league.is_head_to_head:
        return
    bots = league.bots()
    played = Score.objects.filter(entry__in=bots).count()
    if played == bots.count() * league.trial_count:
        league.ended = timezone.now()
