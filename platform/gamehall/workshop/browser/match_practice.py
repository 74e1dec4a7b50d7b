"""A game of a team mode in the editor. Both sides' bots are the player's own or the house's."""

from time import monotonic
from typing import Any

import msgspec

from gamehall.workshop.browser.practice import STRETCH_S
from gamehall.workshop.trials.match_game import MatchGame
from gamehall.workshop.trials.match_replays import Changes
from gamehall.workshop.trials.replies import Fault, Reply
from gamehall.workshop.trials.seat import Seat


class MatchPractice:
    def __init__(
        self, simulation: str, setup: str, seed: int, bots: str, own_side: int, records: bool
    ) -> None:
        """`bots` has, for each side, a bot's text or a house bot's level."""
        sides = msgspec.json.decode(bots)
        levels = [bot if isinstance(bot, int) else None for bot in sides]
        game = self._game = MatchGame(simulation, msgspec.json.decode(setup), seed, levels)
        self._seats = {
            seat: Seat(sides[game.side_of(seat)], game.trial.seed_for(seat))
            for seat in game.bot_seats
        }
        self._own = {seat: Changes() for seat in game.bot_seats if game.side_of(seat) == own_side}
        self._frames = Changes()
        self._records = records

    def play(self) -> str:
        """As `Practice.play`, but that it ends with `game`, and a moment has `members`."""
        game, until = self._game, monotonic() + STRETCH_S
        moments: list[Any] = []
        stretch: dict[str, Any] = {"moments": moments}
        try:
            self._play_turn(moments)
            while not game.is_over and monotonic() < until:
                self._play_turn(moments)
        except KeyboardInterrupt:
            # The bots left the game no time to finish the turn.
            stretch["fault"] = Fault("tooSlow")
        if game.is_over:
            stretch["game"] = outcome = game.outcome()
            if self._records and not any(outcome.failures):
                moments.append(self._moment(self._states(), {}))
        return msgspec.json.encode(stretch | {"turn": game.trial.turn}).decode()

    def _states(self) -> dict[int, bytes]:
        return dict(zip(self._seats, self._game.states(), strict=True))

    def _play_turn(self, moments: list[Any]) -> None:
        states = self._states()
        replies, failed = dict[int, Reply](), dict[int, Reply]()
        for seat, state in states.items():
            # An endless loop is waited for once, and not for each member.
            side = self._game.side_of(seat)
            replies[seat] = failed.get(side) or self._seats[seat].reply(state)
            if replies[seat].fault:
                failed[side] = Reply(fault=replies[seat].fault)
        if self._records:
            moments.append(self._moment(states, replies))
        self._game.play_turn([*replies.values()])

    def _moment(self, states: dict[int, bytes], replies: dict[int, Reply]) -> dict[str, Any]:
        members = [
            {"state": changes.since_last(states[seat]), "reply": replies.get(seat)}
            for seat, changes in self._own.items()
        ]
        frame = msgspec.json.encode(self._game.trial.simulation.frame())
        return {"members": members, "frame": self._frames.since_last(frame)}
