"""Who a key is, and who is here."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from msgspec.json import encode

from chess_app.games import hall_time
from chess_app.lichess import users
from chess_app.lichess.endpoints import Invalid, endpoint, parameters, player_of
from chess_app.lichess.games import describe_game, live_games
from chess_app.lichess.parameters import MAX_LISTED, Count, Ids
from chess_app.lichess.vocabulary import Json, if_set
from chess_app.lobby.presence import online_ids
from chess_app.models import Game
from gamehall.identity.keys import find_key
from gamehall.refusal import Refused


@endpoint("POST", needs_key=False)
def check_tokens(request: HttpRequest) -> Json:
    secrets = _listed(request.body.decode(errors="replace"))
    return {secret: _describe_token(secret) for secret in secrets}


@endpoint("GET")
def own_profile(request: HttpRequest) -> Json:
    return users.describe_profile(player_of(request))


@endpoint("GET", needs_key=False)
def profile(request: HttpRequest, name: str) -> Json:
    return users.describe_profile(users.account_named(name))


@endpoint("GET")
def now_playing(request: HttpRequest) -> Json:
    player_id, count = player_of(request).pk, parameters(request, Count).nb
    running, now_ms = live_games().of(player_id).running(), hall_time.now_ms()
    games = [describe_game(game, player_id, now_ms) for game in running]
    return {"nowPlaying": sorted(games, key=lambda game: not game["isMyTurn"])[:count]}


@endpoint("GET", needs_key=False)
def statuses(request: HttpRequest) -> list[Json]:
    return _describe_statuses(_listed(parameters(request, Ids).ids))


@endpoint("GET", needs_key=False)
def online_bots(request: HttpRequest) -> HttpResponse:
    count = min(parameters(request, Count).nb, MAX_LISTED)
    bots = users.accounts().filter(is_bot=True, pk__in=online_ids())[:count]
    lines = (encode(users.describe_profile(bot)) + b"\n" for bot in bots)
    return HttpResponse(lines, "application/x-ndjson")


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


def _describe_statuses(names: list[str]) -> list[Json]:
    places = {name.lower(): place for place, name in enumerate(names)}
    players = sorted(users.accounts_named(names), key=lambda p: places.get(users.id_of(p), 0))
    online = set(online_ids())
    seats = Game.objects.live().running().values_list("white", "black")
    playing = {player_id for pair in seats for player_id in pair}
    return [
        {
            "id": users.id_of(player),
            "name": users.username_of(player),
            **if_set(online=player.pk in online, playing=player.pk in playing),
        }
        for player in players
    ]
