"""Offering, answering and withdrawing challenges. These query the database, and raise `Refused`."""

import secrets
from collections.abc import Collection
from datetime import timedelta
from typing import Any

import chess
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from chess_app.games import changes
from chess_app.games.admission import is_set_as_task, refuse_bots, refuse_if_kept_from
from chess_app.games.starting import caller_for, create_game
from chess_app.models import Challenge, Game
from chess_app.ratings import require_ratable
from chess_app.rules.clock import to_column
from chess_app.rules.positions import write_color
from chess_app.rules.terms import Terms
from gamehall.identity.locking import lock_players
from gamehall.identity.models import Player
from gamehall.limits import Quota, RateLimit
from gamehall.refusal import Refused

NEW_CHALLENGES = RateLimit("challenges", per_minute=60)
"""For the transports to spend."""
MAX_OPEN = 2000
MAX_OPEN_FOR_A_PLAYER = 20
OPEN = Quota(capacity=MAX_OPEN, per_owner=MAX_OPEN_FOR_A_PLAYER)
OPEN_FOR = timedelta(hours=1)
KEPT_FOR = timedelta(days=1)

Status = Challenge.Status


def find_challenge(key: str) -> Challenge:
    found = Challenge.objects.filter(key=key).first() if key.isalnum() else None
    if found is None:
        raise Refused("notFound", "There is no such challenge.")
    return found


@transaction.atomic
def offer(
    challenger: Player,
    terms: Terms,
    *,
    color: str = "r",
    opponent: Player | None = None,
    **columns: Any,
) -> Challenge:
    """To one player, or else to whoever gets its link. `color` is the challenger's: w, b or r."""
    if challenger == opponent:
        raise Refused("ownChallenge", "You cannot play against yourself.")
    ids = [player.pk for player in (challenger, opponent) if player]
    players = lock_players(ids).values()
    if len(players) < len(ids) or any(player.banned for player in players):
        raise Refused("notFound", "This player cannot play.")
    refuse_bots(players, terms.variant)
    refuse_if_kept_from(terms.variant, challenger.pk)
    if terms.rated:
        require_ratable(*players)
    waiting = Challenge.objects.open()
    own = waiting.filter(challenger=challenger).count()
    if not OPEN.has_room(caller_for(challenger), own=own, total=waiting.count()):
        raise Refused("tooManyRequests", "Too many challenges are open. Try again later.")
    challenge = Challenge.objects.create(
        challenger=challenger,
        opponent=opponent,
        color=color,
        final_color=secrets.choice("wb") if color == "r" else color,
        control=to_column(terms.controls[0]),
        opponent_control=to_column(terms.controls[1]),
        start_fen=terms.start_fen,
        rated=terms.rated,
        **columns,
    )
    _announce(challenge)
    return challenge


@transaction.atomic
def accept(key: str, player: Player, *, color: chess.Color | None = None) -> Game:
    """Accepting again gives the same game. `color` is a wish, where the challenger has none."""
    challenge = find_challenge(key)
    if challenge.challenger_id == player.pk:
        raise Refused("ownChallenge", "You cannot play against yourself.")
    players = lock_players([challenge.challenger_id, player.pk])
    challenge = find_challenge(key)
    is_theirs = challenge.opponent_id == player.pk
    if is_theirs and (game := Game.objects.filter(key=key).first()):
        return game
    if challenge.opponent_id and not is_theirs and challenge.status == Status.OPEN:
        raise Refused("notFound", "This challenge is for someone else.")
    if player.pk not in players:
        raise Refused("notFound", "This player has been deleted.")
    refuse_if_kept_from(challenge.terms.variant, player.pk)
    if color is not None and challenge.color == "r":
        challenge.final_color = write_color(not color)
    if not _close(challenge, Status.ACCEPTED, opponent=player, final_color=challenge.final_color):
        raise _closed()
    # Neither should be pulled into a second game by a seek that they have forgotten.
    withdraw(Challenge.objects.filter(challenger__in=players, is_listed=True))
    seats, terms = [players[challenge.challenger_id], player], challenge.terms
    if challenge.final_color == "b":
        seats, terms = seats[::-1], terms.swapped()
    source = Game.Source.LOBBY if challenge.is_listed else Game.Source.FRIEND
    return create_game(seats[0], seats[1], terms, source=source, key=key)


def decline(key: str, player: Player, reason: str = "") -> None:
    challenge = find_challenge(key)
    if challenge.opponent_id != player.pk:
        raise Refused("notFound", "This challenge is for someone else.")
    _close_once(challenge, Status.DECLINED, decline_reason=reason)


def cancel(key: str, player: Player) -> None:
    challenge = find_challenge(key)
    if challenge.challenger_id != player.pk:
        raise Refused("notFound", "This challenge is someone else's.")
    _close_once(challenge, Status.CANCELED)


@transaction.atomic
def rematch(game: Game, player: Player) -> Challenge:
    """Offers the same game with colours swapped, or accepts the opponent's offer of it."""
    color = game.color_of(player.pk)
    opponent = None if color is None else game.player_at(not color)
    if opponent is None or not game.reason or game.source == Game.Source.TOURNAMENT:
        raise Refused("noRematch", "This game has no rematch.")
    lock_players(game.player_ids)
    standing = game.rematches.filter(status__in=[Status.OPEN, Status.ACCEPTED]).first()
    if standing is None:
        terms = game.terms if color == chess.WHITE else game.terms.swapped()
        swapped = write_color(not color)
        return offer(player, terms, color=swapped, opponent=opponent, rematch_of=game)
    if standing.opponent_id == player.pk:
        accept(standing.key, player)
    return find_challenge(standing.key)


def refuse_rematch(game: Game, player: Player) -> None:
    """Declines the opponent's offer, or withdraws the player's own."""
    for standing in game.rematches.filter(status=Status.OPEN):
        (cancel if standing.challenger_id == player.pk else decline)(standing.key, player)


def withdraw(challenges: QuerySet[Challenge]) -> None:
    """Cancels those that are open."""
    for challenge in challenges.filter(status=Status.OPEN):
        _close(challenge, Status.CANCELED)


def withdraw_for_focus(player_ids: Collection[int]) -> None:
    for challenge in Challenge.objects.open().filter(challenger__in=player_ids):
        if not is_set_as_task(challenge.terms.variant, challenge.challenger_id):
            _close(challenge, Status.CANCELED)


def expire_challenges() -> None:
    withdraw(Challenge.objects.filter(created__lt=timezone.now() - OPEN_FOR))


def prune_challenges() -> None:
    Challenge.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()


def _close(challenge: Challenge, status: Status, **columns: Any) -> bool:
    """False if it was no longer open. Of all who try at once, one succeeds."""
    columns.update(status=status, updated=timezone.now())
    if not Challenge.objects.open().filter(pk=challenge.pk).update(**columns):
        return False
    for name, value in columns.items():
        setattr(challenge, name, value)
    _announce(challenge)
    return True


def _close_once(challenge: Challenge, status: Status, **columns: Any) -> None:
    """Doing it again is harmless."""
    if not _close(challenge, status, **columns) and find_challenge(challenge.key).status != status:
        raise _closed()


def _closed() -> Refused:
    return Refused("challengeClosed", "This challenge is no longer open.")


def _announce(challenge: Challenge) -> None:
    changes.players_changed(challenge.player_ids)
    if challenge.is_listed:
        changes.lobby_changed()
    if challenge.rematch_of_id:
        changes.game_changed(challenge.rematch_of_id)
