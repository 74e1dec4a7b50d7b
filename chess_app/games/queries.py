"""Finding games. These functions query the database."""

from chess_app.models import Game
from gamehall.database.prepared import PreparedQuery
from gamehall.identity.models import Player
from gamehall.refusal import Refused

_RUNNING_SOLO = PreparedQuery(lambda pk: Game.objects.of(pk).solo().running().order_by("-pk"))
_LAST_SOLO = PreparedQuery(lambda pk: Game.objects.of(pk).solo().order_by("-updated", "-pk"))
_LIVE = PreparedQuery(lambda key: Game.objects.live().filter(key=key))


def running_solo_game(player: Player | None) -> Game | None:
    return _RUNNING_SOLO.first(player.pk) if player else None


def latest_solo_game(player: Player | None) -> Game | None:
    """The running game, or else the last to end. After a merge, neither need be the newest."""
    if player is None:
        return None
    return running_solo_game(player) or _LAST_SOLO.first(player.pk)


def find_live_game(key: str) -> Game:
    """Any game that is not solo. Raises `Refused`."""
    # No key has other characters, and PostgreSQL would fail on some.
    if key.isalnum() and (game := _LIVE.first(key)):
        return game
    raise Refused("notFound", "There is no such game.")


def is_playing_a_person(player_id: int | None) -> bool:
    """At standard chess, since the engine can be of no help in another variant."""
    games = Game.objects.standard().between_people().running()
    return bool(player_id and games.of(player_id).exists())


def refuse_help_while_playing(player_id: int | None) -> None:
    if is_playing_a_person(player_id):
        raise Refused(
            "noHelp", "There are no hints or new reviews until your game with a person is over."
        )
