"""Who owns each dog of a room."""

from dogs.live.snapshots import Owner
from dogs.live.tokens import UnknownToken
from dogs.rules.dog import Dog
from gamehall.limits import Caller
from gamehall.live import Host


class Owners:
    """Finds a dog by its token or its player, and lets the hall find the room by any token."""

    def __init__(self, host: Host) -> None:
        self.by_dog_id: dict[int, Owner] = {}
        self.dogs_by_player: dict[int, Dog] = {}
        self._dogs_by_token: dict[str, Dog] = {}
        self._host = host

    def dog_of(self, token_hash: str) -> Dog:
        try:
            return self._dogs_by_token[token_hash]
        except KeyError:
            raise UnknownToken from None

    def count(self, caller: Caller) -> int:
        name = caller.owner
        return sum(owner.brought_by == name for owner in self.by_dog_id.values())

    def add(self, dog: Dog, owner: Owner) -> None:
        self.by_dog_id[dog.id] = owner
        self._dogs_by_token[owner.token_hash] = dog
        if owner.player_id is not None:
            self.dogs_by_player[owner.player_id] = dog
        self._host.publish(owner.token_hash)

    def remove(self, dog: Dog) -> Owner:
        owner = self.by_dog_id.pop(dog.id)
        del self._dogs_by_token[owner.token_hash]
        # A stored session may hold several dogs of one player, of which the last is listed.
        if owner.player_id is not None and self.dogs_by_player.get(owner.player_id) is dog:
            del self.dogs_by_player[owner.player_id]
        self._host.withdraw(owner.token_hash)
        return owner
