"""One live game: a match, the house bots in its empty seats, and its replay."""

from random import getrandbits
from typing import Any

import msgspec

from dogs.records import GAME, RIVALS
from dogs.rules.rivals.events import MatchEvent
from dogs.rules.rivals.house import house_bot
from dogs.rules.rivals.match import Match
from dogs.rules.rivals.simulation import RivalsSimulation
from dogs.rules.rivals.views import BotStates, frame_of
from gamehall.simulation import HouseBot
from gamehall.teams import Teams
from gamehall.workshop.live_replays import Recording

TURN_MS = RivalsSimulation.turn_ms
SNIFF_MS = {1: 1500, 2: 700, 3: 250, 4: 0}
"""By level."""


class Sniffing:
    """A house bot that stops to sniff each find, since it takes corners faster than people do."""

    def __init__(self, level: int, seed: int) -> None:
        self._bot = house_bot(level, seed)
        self._sniff_ms = SNIFF_MS[level]
        self._until_ms = 0
        self._load = 0

    def turn(self, state: Any) -> Any:
        load = len(state["me"]["bag"])
        if load > self._load:
            self._until_ms = state["time"] + self._sniff_ms
        self._load = load
        return "" if state["time"] < self._until_ms else self._bot.turn(state)


class LiveGame:
    def __init__(self, match: Match, uid: str = "") -> None:
        """`uid` is that of a game which goes on after a restart."""
        self.match = match
        self.dogs = dict(enumerate(match.dogs))
        self.loot = match.loot
        setup = {"map": msgspec.Raw(match.town.map_json)}
        self.recording = Recording(GAME, RIVALS, setup, TURN_MS, uid)
        self._bots: dict[int, HouseBot] = {}

    @property
    def now_ms(self) -> int:
        return self.match.now_ms

    def advance(self, elapsed_ms: int, teams: Teams) -> tuple[list[MatchEvent], set[int]]:
        """Returns what has happened, and the seats whose house bots have set a new course."""
        match = self.match
        events: list[MatchEvent] = []
        steered: set[int] = set()
        until_ms = match.now_ms + elapsed_ms
        while match.now_ms < until_ms and not match.is_over:
            events += match.advance(min(until_ms - match.now_ms, TURN_MS - match.now_ms % TURN_MS))
            if match.now_ms % TURN_MS == 0:
                self.recording.add(frame_of(match), teams)
                steered.update(self._play_house(teams))
        return events, steered

    def _play_house(self, teams: Teams) -> list[int]:
        level, match = teams.settings.house_level, self.match
        # A bot that comes back to a seat starts afresh, since a person has steered its dog.
        self._bots = {
            seat: self._bots.get(seat) or Sniffing(level, getrandbits(48))
            for seat, person in enumerate(teams.seats)
            if person is None
        }
        if not self._bots:
            return []
        states = BotStates(match)
        moves = {seat: bot.turn(states.of(seat)) for seat, bot in self._bots.items()}
        return [
            seat
            for seat, move in moves.items()
            if move is not None and match.steer(match.dogs[seat], move, assist=True)
        ]
