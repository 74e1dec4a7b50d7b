"""A token is what a client holds. The server stores only its hash."""

import re
import secrets
from functools import lru_cache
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


@lru_cache(maxsize=4096)
def _hash_of(token: str) -> str:
    """Remembered, since a client that polls sends the same token many times a second."""
    if not _is_well_formed(token):
        raise Refused("invalidToken", "Authorization needs a bearer token of 32 hex digits")
    return sha256(token.lower().encode()).hexdigest()


async def identify(token: str) -> tuple[str, str]:
    """The key of the room that holds the token's dog, and the token's hash."""
    token_hash = _hash_of(token)
    key = await rooms.locate(token_hash)
    if key is None:
        raise UnknownToken
    return key, token_hash
