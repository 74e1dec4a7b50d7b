"""The lobby and a player's inbox, as their pages show them. These functions query the database."""

from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext

from chess_app.lobby.presence import online_ids
from chess_app.lobby.seeks import listed_seeks
from chess_app.models import Challenge, Game
from chess_app.ratings import rating_of
from chess_app.rules.clock import TimeControl
from chess_app.rules.terms import Terms
from gamehall.identity.models import Player
from gamehall.waits import past

MAX_PEOPLE = 200
MAX_SEEKS = 50
MAX_GAMES = 50
MAX_INCOMING = 3
DECLINE_SHOWN_FOR = timedelta(seconds=30)


def lobby_state() -> dict[str, Any]:
    games = list(Game.objects.between_people().running().with_players().order_by("-pk")[:MAX_GAMES])
    boards = {player_id: game.live_url for game in games for player_id in game.player_ids}
    people = Player.objects.filter(pk__in=online_ids(), banned=False).select_related("chess_rating")
    seeks = listed_seeks().select_related("challenger__chess_rating")
    return {
        "people": [
            {**_person(player), "playingAt": boards.get(player.pk)}
            for player in people.order_by("is_bot", "name", "pk")[:MAX_PEOPLE]
        ],
        "seeks": [_challenge(seek) for seek in seeks[:MAX_SEEKS]],
        "games": [_game(game) for game in reversed(games)],
    }


def inbox_state(player_id: int) -> dict[str, Any]:
    """A player's challenges and running games. Each challenger is shown with their latest only."""
    just_declined = Q(
        status=Challenge.Status.DECLINED,
        challenger=player_id,
        updated__range=past(DECLINE_SHOWN_FOR),
    )
    challenges = list(
        Challenge.objects.of(player_id)
        .filter(Q(status=Challenge.Status.OPEN) | just_declined, challenger__banned=False)
        .select_related("challenger__chess_rating", "opponent__chess_rating")
        .order_by("pk")
    )
    incoming = {one.challenger_id: one for one in challenges if one.opponent_id == player_id}
    own = [one for one in challenges if one.challenger_id == player_id]
    games = Game.objects.of(player_id).live().running().with_players().order_by("pk")
    return {
        "incoming": [_challenge(one) for one in incoming.values()][:MAX_INCOMING],
        "outgoing": [_challenge(one, is_own=True) for one in own],
        "games": [_game(game) for game in games],
    }


def describe_terms(challenge: Challenge, *, is_own: bool) -> str:
    """As its challenger reads it if it `is_own`, and else as the opponent does."""
    own, other = (challenge.terms if is_own else challenge.terms.swapped()).controls
    parts = [_clock(own), _kind(challenge.terms)]
    if own != other:
        clocks = {"own": _clock(own), "other": _clock(other)}
        parts[0] = gettext("%(own)s for you, %(other)s for your opponent") % clocks
    if challenge.color != "r":
        is_white = (challenge.color == "w") == is_own
        parts.append(gettext("You play White") if is_white else gettext("You play Black"))
    if challenge.start_fen != challenge.terms.variant.start_fen:
        parts.append(gettext("From a position"))
    return " · ".join(parts)


def describe_game(game: Game) -> str:
    clocks = " / ".join(dict.fromkeys(map(_clock, game.terms.controls)))
    return f"{clocks} · {_kind(game.terms)}"


def _clock(control: TimeControl | None) -> str:
    return control.label if control else gettext("No clock")


def _kind(terms: Terms) -> str:
    if not terms.variant.is_standard:
        return gettext(terms.variant.name)
    return gettext("Rated") if terms.rated else gettext("Casual game")


def _person(player: Player) -> dict[str, Any]:
    rating = rating_of(player)
    return {
        "id": player.pk,
        "name": player.name,
        "isBot": player.is_bot,
        "rating": str(rating) if rating.pk else "",
    }


def _challenge(challenge: Challenge, *, is_own: bool = False) -> dict[str, Any]:
    other = challenge.opponent if is_own else challenge.challenger
    return {
        "url": challenge.get_absolute_url(),
        "person": _person(other) if other and not other.banned else None,
        "terms": describe_terms(challenge, is_own=is_own),
        "isListed": challenge.is_listed,
        "isRematch": challenge.rematch_of_id is not None,
        "isDeclined": challenge.status == Challenge.Status.DECLINED,
    }


def _game(game: Game) -> dict[str, str]:
    return {"url": game.live_url, "pairing": game.pairing, "terms": describe_game(game)}
