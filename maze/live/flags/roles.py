"""In one game, a person sees what one side sees or what spectators see, and never both."""

from collections.abc import Iterable

from gamehall.live import Peer
from gamehall.refusal import Refused

Key = int | str
MAX_KEYS = 2_000
"""Far more than a room holds at once. Past it, the oldest are forgotten."""


class Roles:
    def __init__(self) -> None:
        self._sides: dict[Key, int | None] = {}

    @staticmethod
    def keys_of(player_id: int | None, peer: Peer) -> list[Key]:
        """A person is known again by their hall player, and by their socket."""
        return [player_id, peer.id] if player_id else [peer.id]

    @staticmethod
    def refusal(*, to_play: bool) -> Refused:
        if to_play:
            return Refused("hasWatched", "You have watched this game. You can play in the next.")
        return Refused("hasPlayed", "You are a player in this game, so you cannot watch it.")

    def note(self, keys: Iterable[Key], side: int | None) -> None:
        """None is a spectator's side."""
        self._sides.update(dict.fromkeys(keys, side))
        while len(self._sides) > MAX_KEYS:
            del self._sides[next(iter(self._sides))]

    def check(self, keys: Iterable[Key], *, to_play: bool) -> int | None:
        """The side that a player must go back to, if any. Raises `Refused` for the other role."""
        sides = [self._sides[key] for key in keys if key in self._sides]
        if any((side is None) == to_play for side in sides):
            raise self.refusal(to_play=to_play)
        return sides[0] if sides else None
