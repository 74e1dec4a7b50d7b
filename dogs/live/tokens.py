"""A token is what a client holds. The server stores only its hash."""

import re
import secrets
from hashlib import sha256

from gamehall.live import rooms
from gamehall.refusal import Refused

_is_well_formed = re.compile(r"[0-9a-fA-F]{32}").fullmatch


class UnknownToken(Refused):
    def __init__(self) -> None:
        super().__init__("unknownToken", "Player token has not been found")


def new_token() -> tuple[str, str]:
    """A token and its hash."""
    token = secrets.token_hex(16)
    return token, sha256(token.encode()).hexdigest()


async def identify(token: str) -> tuple[str, str]:
    """The key of the room that holds the token's dog, and the token's hash."""
    if not _is_well_formed(token):
        raise Refused("invalidToken", "Authorization needs a bearer token of 32 hex digits")
    token_hash = sha256(token.lower().encode()).hexdigest()
    key = await rooms.locate(token_hash)
    if key is None:
        raise UnknownToken
    return key, token_hash
