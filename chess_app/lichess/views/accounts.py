"""Who a key is, and who is here."""

from contextlib import suppress

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from chess_app.games import hall_time
from chess_app.lichess import users
from chess_app.lichess.endpoints import (
    Invalid,
    endpoint,
    ndjson_response,
    origin_of,
    parameters,
    player_of,
)
from chess_app.lichess.games import describe_ongoing, live_games
from chess_app.lichess.parameters import OnlineBots, OwnGames, Statuses
from chess_app.lichess.vocabulary import Json, if_set, variant_of
from chess_app.lobby.presence import online_ids
from chess_app.models import Game
from gamehall.identity.keys import find_key
from gamehall.refusal import Refused

MAX_LISTED = 100
MAX_BOTS = 512


@endpoint("POST", needs_key=False)
def check_tokens(request: HttpRequest) -> Json:
    secrets = _listed(request.body.decode(errors="replace"))
    return {secret: _describe_token(secret) for secret in secrets}


@endpoint("GET")
def own_profile(request: HttpRequest) -> Json:
    return users.describe_profile(player_of(request), origin_of(request))


@endpoint("GET", needs_key=False)
def profile(request: HttpRequest, name: str) -> Json:
    return users.describe_profile(users.account_named(name), origin_of(request))


@endpoint("POST")
def upgrade(request: HttpRequest) -> None:
    """Bots offer this to a person's account, and their user needs to hear what to do instead."""
    if not player_of(request).is_bot:
        raise Invalid("An account cannot become a bot. Make one, with its key, at /profile/.")


@endpoint("GET")
def now_playing(request: HttpRequest) -> Json:
    player_id, count = player_of(request).pk, parameters(request, OwnGames).nb
    running, now_ms = live_games().of(player_id).running(), hall_time.now_ms()
    games = [describe_ongoing(game, player_id, now_ms) for game in running]
    games.sort(key=lambda game: (not game["isMyTurn"], game["secondsLeft"]))
    return {"nowPlaying": games[:count], "nbMyTurn": sum(game["isMyTurn"] for game in games)}


@endpoint("GET", needs_key=False)
def statuses(request: HttpRequest) -> list[Json]:
    wish = parameters(request, Statuses)
    names = _listed(wish.ids)
    places = {name.lower(): place for place, name in enumerate(names)}
    players = sorted(users.accounts_named(names), key=lambda p: places.get(users.id_of(p), 0))
    online = set(online_ids())
    running = live_games().running().filter(Q(white__in=players) | Q(black__in=players))
    games = {player_id: game for game in running.order_by("pk") for player_id in game.player_ids}
    return [
        {
            "id": users.id_of(player),
            "name": users.username_of(player),
            **if_set(title=users.title_of(player), online=player.pk in online),
            **(_describe_playing(games[player.pk], wish) if player.pk in games else {}),
        }
        for player in players
    ]


@endpoint("GET", needs_key=False)
def online_bots(request: HttpRequest) -> HttpResponse:
    count = min(parameters(request, OnlineBots).nb, MAX_BOTS)
    bots = users.accounts().filter(is_bot=True, pk__in=online_ids())[:count]
    return ndjson_response(users.describe_profile(bot, origin_of(request)) for bot in bots)


def _listed(text: str) -> list[str]:
    items = [item.strip() for item in text.split(",") if item.strip()]
    if len(items) > MAX_LISTED:
        raise Invalid(f"Ask for at most {MAX_LISTED} at a time.")
    return items


def _describe_token(secret: str) -> Json | None:
    with suppress(Refused):
        player = find_key(secret).player
        if not player.banned:
            scopes = f"{'bot' if player.is_bot else 'board'}:play,challenge:read,challenge:write"
            return {"userId": users.id_of(player), "scopes": scopes, "expires": None}
    return None


def _describe_playing(game: Game, wish: Statuses) -> Json:
    if not wish.with_game_metas:
        return {"playing": True, **if_set(playingId=wish.with_game_ids and game.key)}
    control, variant = game.terms.control, variant_of(game.start_fen)["key"]
    clock = if_set(clock=control and control.label)
    return {"playing": {"id": game.key, "variant": variant, **clock}}
