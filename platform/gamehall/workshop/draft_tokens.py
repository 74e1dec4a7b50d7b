"""A draft token says whose text an edit is, also after their login has ended.

It stays in the browser beside text that the hall does not have yet, so the next person there can
find it. That is why it never expires, and why by itself it can only add a version.
"""

from django.core import signing

from gamehall.identity.models import Player
from gamehall.refusal import Refused

_SALT = "gamehall.draft"


def sign_draft_token(player: Player, game: str, lesson: str) -> str:
    return signing.Signer(salt=_SALT).sign_object([player.pk, _born(player), game, lesson])


def read_draft_token(token: str) -> tuple[Player, str, str]:
    """Its player, game and lesson. This queries, and raises `Refused`."""
    gone = Refused("ownerGone", "This player has been deleted. Reload the page.")
    try:
        player_id, born, game, lesson = signing.Signer(salt=_SALT).unsign_object(token)
    except signing.BadSignature as error:
        raise gone from error
    player = Player.objects.filter(pk=player_id).first()
    if player is None or _born(player) != born:
        raise gone
    return player, game, lesson


def _born(player: Player) -> int:
    """After a backup has been restored, a new player can get an id that someone else had."""
    return int(player.created.timestamp())
