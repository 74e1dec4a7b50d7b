"""A match as a bot is told it, and as a replay stores it."""

from typing import Any

import msgspec

from dogs.rules.rivals.dog import PackDog
from dogs.rules.rivals.match import Match


class BotStates:
    """Each seat's `state` of one moment. All but the map is plain data, which the seats share."""

    def __init__(self, match: Match) -> None:
        crown_at_ms = match.crown_at_ms
        self._dogs = [_describe(dog, match) for dog in match.dogs]
        self._shared = {
            "time": match.now_ms,
            "timeLeft": match.left_ms,
            "scores": [*match.scores],
            "map": msgspec.Raw(match.town.map_json),
            "lostObjects": msgspec.to_builtins(match.loot.things, str_keys=True),
            "crown": crown_at_ms and {"pos": match.town.middle, "in": crown_at_ms - match.now_ms},
        }

    def of(self, seat: int) -> dict[str, Any]:
        dogs = self._dogs
        return {"me": dogs[seat], "others": dogs[:seat] + dogs[seat + 1 :], **self._shared}


def frame_of(match: Match) -> dict[str, Any]:
    """A stored format, which docs/dogs-rivals.md describes. Lists are by seat."""
    return {
        "dogs": [(round(dog.pos[0], 2), round(dog.pos[1], 2), dog.dir) for dog in match.dogs],
        "bags": [[thing.type for thing in dog.bag] for dog in match.dogs],
        "dazed": [dog.id for dog in match.dogs if dog.dazed_ms],
        "things": [(key, thing.type, *thing.pos) for key, thing in match.loot.things.items()],
        "scores": [*match.scores],
        "secondsLeft": _seconds(match.left_ms),
        "crownIn": match.crown_at_ms and _seconds(match.crown_at_ms - match.now_ms),
    }


def _seconds(ms: int) -> int:
    return -(-ms // 1000)


def _describe(dog: PackDog, match: Match) -> dict[str, Any]:
    return {
        "id": dog.id,
        "team": dog.side,
        "pos": (dog.pos[0], dog.pos[1]),
        "speed": dog.speed,
        "dir": dog.dir,
        "bag": msgspec.to_builtins(dog.bag),
        "score": dog.score,
        "dazed": dog.dazed_ms,
        "safe": match.town.is_safe(dog.side, dog.pos),
    }
