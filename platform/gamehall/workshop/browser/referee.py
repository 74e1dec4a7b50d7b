"""The game's side of games whose bots are other people's, each in a worker of its own.

A message between workers costs more than a turn does. So several games go in step, and a bot gets
its states of all of them in one message, as `Seats` takes them.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from gamehall.workshop.trials.match_game import MatchGame
from gamehall.workshop.trials.match_replays import Failure, Recorder
from gamehall.workshop.trials.replies import MAX_REPLY_BYTES, Fault, Reply
from gamehall.workshop.trials.trial import Trial

_NONSENSE = Reply(fault=Fault("badAnswer"))
_decode_replies = msgspec.json.Decoder(list[list[Reply]] | Reply).decode


class Plan(msgspec.Struct):
    """`Plan` in static/workshop/data.d.ts."""

    setup: Any
    seed: int
    players: list[int]
    """By seat of a trial, or by side: a bot's number from 0 up, or minus a house bot's level."""
    records: bool = False


class _Trial:
    """A classic trial. A bot that has failed is out, and the others play on."""

    def __init__(self, simulation: str, plan: Plan) -> None:
        self.trial = Trial(simulation, plan.setup, plan.seed, len(plan.players))
        self.seats = {bot: [seat] for seat, bot in enumerate(plan.players)}
        """Those that are still to be asked, by bot."""
        self._failures: list[Failure | None] = [None] * len(plan.players)
        self._recorder = Recorder() if plan.records else None
        self._record()

    @property
    def is_over(self) -> bool:
        return not self.seats or self.trial.simulation.is_over

    def play_turn(self, replies: dict[int, Reply]) -> None:
        for bot, (seat,) in list(self.seats.items()):
            if fault := self.trial.take(seat, replies.get(seat, _NONSENSE)):
                self._failures[seat] = Failure(self.trial.turn, fault)
                del self.seats[bot]
        self.trial.advance()
        self._record()

    def result(self) -> dict[str, Any]:
        scores = [
            0 if failure else self.trial.simulation.figures(seat)["score"]
            for seat, failure in enumerate(self._failures)
        ]
        figures = None if self._failures[0] else self.trial.simulation.figures(0)
        outcome = {"scores": scores, "failures": self._failures, "figures": figures}
        return {"outcome": outcome, "frames": self._recorder and self._recorder.frames}

    def _record(self) -> None:
        if self._recorder:
            self._recorder.add(self.trial.simulation.frame())


class _Match:
    """A game of a team mode."""

    def __init__(self, simulation: str, plan: Plan) -> None:
        levels = [-each if each < 0 else None for each in plan.players]
        game = self._game = MatchGame(simulation, plan.setup, plan.seed, levels, plan.records)
        self.trial = game.trial
        self.seats: dict[int, list[int]] = {}
        for seat in game.bot_seats:
            self.seats.setdefault(plan.players[game.side_of(seat)], []).append(seat)

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    def play_turn(self, replies: dict[int, Reply]) -> None:
        self._game.play_turn([replies.get(seat, _NONSENSE) for seat in self._game.bot_seats])

    def result(self) -> dict[str, Any]:
        recorder = self._game.recorder
        return {"outcome": self._game.outcome(), "frames": recorder and recorder.frames}


class Referee:
    def __init__(self, simulation: str, has_teams: bool, plans: str, bots: int) -> None:
        kind = _Match if has_teams else _Trial
        self._games = [
            kind(simulation, plan) for plan in msgspec.json.decode(plans, type=list[Plan])
        ]
        self._bots = range(bots)

    def bot_seeds(self) -> str:
        """By bot, game and seat."""
        seeds = [
            [[*map(game.trial.seed_for, game.seats.get(bot, ()))] for game in self._games]
            for bot in self._bots
        ]
        return msgspec.json.encode(seeds).decode()

    def look(self) -> list[bytes] | None:
        """For each bot, its states by game and seat. None once all games are over."""
        if all(game.is_over for game in self._games):
            return None
        return [
            msgspec.json.encode([_states(game, bot) for game in self._games]) for bot in self._bots
        ]

    def play(self, *messages: bytes) -> list[bytes] | None:
        """Takes each bot's replies, lets a turn pass, and looks. The house alone plays on."""
        by_bot = [self._read(message) for message in messages]
        for number, game in enumerate(self._games):
            replies: dict[int, Reply] = {}
            for bot, seats in game.seats.items():
                replies.update(zip(seats, by_bot[bot][number], strict=False))
            while not game.is_over:
                game.play_turn(replies)
                if game.seats:
                    break
        return self.look()

    def results(self) -> str:
        return msgspec.json.encode([game.result() for game in self._games]).decode()

    def _read(self, message: bytes) -> Sequence[Sequence[Reply]]:
        """By game. One reply by itself, as for a worker that has ended, stands for all games."""
        try:
            read = _decode_replies(message) if len(message) <= MAX_REPLY_BYTES else _NONSENSE
        except (ValueError, RecursionError):
            read = _NONSENSE
        if isinstance(read, list) and len(read) == len(self._games):
            return read
        return [[read if isinstance(read, Reply) else _NONSENSE]] * len(self._games)


def _states(game: _Trial | _Match, bot: int) -> list[Any]:
    seats = () if game.is_over else game.seats.get(bot, ())
    return [game.trial.simulation.observe(seat) for seat in seats]
