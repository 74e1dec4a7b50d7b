"""Who a key is, and who is here."""

from contextlib import suppress

from msgspec.json import encode

from chess_app.games import hall_time
from chess_app.lichess import users
from chess_app.lichess.exchange import Exchange, Invalid
from chess_app.lichess.games import describe_game, live_games
from chess_app.lichess.parameters import MAX_LISTED, Count, Ids
from chess_app.lichess.streams import NDJSON
from chess_app.lichess.vocabulary import Json, if_set
from chess_app.lobby.presence import online_ids
from chess_app.models import Game
from gamehall.database import in_database
from gamehall.identity.keys import find_key
from gamehall.refusal import Refused


async def check_tokens(exchange: Exchange) -> Json:
    secrets = _listed(exchange.body.decode(errors="replace"))
    return await in_database(lambda: {secret: _describe_token(secret) for secret in secrets})


async def own_profile(exchange: Exchange) -> Json:
    return await in_database(users.describe_profile, exchange.player)


async def profile(exchange: Exchange, name: str) -> Json:
    return await in_database(lambda: users.describe_profile(users.account_named(name)))


async def now_playing(exchange: Exchange) -> Json:
    player_id, count = exchange.player.pk, exchange.parameters(Count).nb

    def read() -> list[Json]:
        now_ms = hall_time.now_ms()
        running = live_games().of(player_id).running()
        return [describe_game(game, player_id, now_ms) for game in running]

    games = sorted(await in_database(read), key=lambda game: not game["isMyTurn"])
    return {"nowPlaying": games[:count]}


async def statuses(exchange: Exchange) -> list[Json]:
    return await in_database(_describe_statuses, _listed(exchange.parameters(Ids).ids))


async def online_bots(exchange: Exchange) -> None:
    count = min(exchange.parameters(Count).nb, MAX_LISTED)

    def read() -> list[Json]:
        bots = users.accounts().filter(is_bot=True, pk__in=online_ids())
        return [users.describe_profile(bot) for bot in bots[:count]]

    await exchange.answer(b"".join(encode(bot) + b"\n" for bot in await in_database(read)), NDJSON)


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
