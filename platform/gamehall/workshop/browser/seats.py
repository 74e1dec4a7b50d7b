"""One player's bot in all its seats of the games that a `Referee` plays in step."""

import msgspec

from gamehall.workshop.trials.replies import Reply
from gamehall.workshop.trials.seat import Seat

_split = msgspec.json.Decoder(list[list[msgspec.Raw]]).decode


class Seats:
    def __init__(self, source: str, seeds: str, most_printed: int = 0) -> None:
        """`seeds` are by game and seat, as are the states and the replies.

        A reply keeps `most_printed` characters of what the bot printed in that turn.
        """
        self._most_printed = most_printed
        self._games = [[Seat(source, seed) for seed in game] for game in msgspec.json.decode(seeds)]

    def answer(self, states: bytes) -> bytes:
        return msgspec.json.encode([*map(self._team_replies, self._games, _split(states))])

    def _team_replies(self, seats: list[Seat], states: list[msgspec.Raw]) -> list[Reply]:
        """A fault ends the team's game, so no further member is asked."""
        replies = []
        for seat, state in zip(seats, states, strict=False):
            replies.append(reply := seat.reply(state))
            reply.printed = reply.printed[: self._most_printed]
            if reply.fault:
                break
        return replies
