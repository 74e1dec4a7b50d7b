"""Finding games. These functions query the database."""

from chess_app.models import Game
from gamehall.identity.models import Player
from gamehall.refusal import Refused


def running_solo_game(player: Player | None) -> Game | None:
    return Game.objects.of(player.pk).solo().running().last() if player else None


def latest_solo_game(player: Player | None) -> Game | None:
    """The running game, or else the last to end. After a merge, neither need be the newest."""
    if player is None:
        return None
    games = Game.objects.of(player.pk).solo()
    return running_solo_game(player) or games.order_by("updated", "pk").last()


def find_live_game(key: str) -> Game:
    """Any game that is not solo. Raises `Refused`."""
    # No key has other characters, and PostgreSQL would fail on some.
    found = Game.objects.filter(key=key)[:1] if key.isalnum() else []
    for game in found:
        if game.source != Game.Source.SOLO:
            return game
    raise Refused("notFound", "There is no such game.")


def is_playing_a_person(player_id: int | None) -> bool:
    return bool(player_id and Game.objects.of(player_id).between_people().running().exists())


def refuse_help_while_playing(player_id: int | None) -> None:
    if is_playing_a_person(player_id):
        raise Refused(
            "noHelp", "There are no hints or new reviews until your game with a person is over."
        )
