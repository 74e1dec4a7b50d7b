"""The replays of games that were played live in a team mode, which the workshop's viewer shows."""

import gzip
from datetime import timedelta
from typing import Any
from uuid import uuid4

import msgspec
from django.utils import timezone
from django.utils.translation import gettext

from gamehall.results.models import Result, TeamReplay
from gamehall.results.team_games import record_team_game, result_uid
from gamehall.teams import Outcome, Person, Teams, house_name
from gamehall.text import Phrase
from gamehall.workshop.trials import match_replays
from gamehall.workshop.trials.match_replays import MatchReplay, RecordedGame, Recorder

KEPT_FOR = timedelta(days=30)
MAX_KEPT = 2000
PRUNED_AT_ONCE = 100


class Recording:
    """One game, from when the room began to record it. `setup` is that of the mode's simulation."""

    uid: str
    """For `record_team_game`, whose results give the replay its names."""
    path: str

    def __init__(self, game: str, mode: str, setup: Any, turn_ms: int, uid: str = "") -> None:
        """A game that goes on after a restart keeps its `uid`, so that it is stored once."""
        self.uid = uid or uuid4().hex
        self.path = _path_of(self.uid)
        self._replay = MatchReplay(1, game, mode, setup, turn_ms, [])
        self._recorder = Recorder()
        self._seated: list[Person | None] = []
        self._seats_version: int | None = None

    def add(self, frame: Any, teams: Teams) -> None:
        """Call it once for each turn of the simulation. A seat is named after its last person."""
        self._recorder.add(frame)
        if teams.version != self._seats_version:
            self._seats_version = teams.version
            before = self._seated or teams.seats
            self._seated = [
                now or earlier for now, earlier in zip(teams.seats, before, strict=True)
            ]

    def finish(self, outcome: Outcome, title: Phrase) -> None:
        """Stores the replay and everyone's result. `title` is the mode's name.

        A job for `host.write`, once the last frame has been added.
        """
        game, mode = self._replay.game, self._replay.mode
        record_team_game(self.uid, outcome, game=game, mode=mode, title=title, link=self.path)
        self._store(outcome)

    def _store(self, outcome: Outcome) -> None:
        game = RecordedGame(
            0, ("", ""), match_replays.Outcome(outcome.scores), self._recorder.frames
        )
        replay = msgspec.json.encode(msgspec.structs.replace(self._replay, games=[game]))
        fields = {
            "game": self._replay.game,
            "content": gzip.compress(replay, 6),
            "seats": [person and self._result_of(person) for person in self._seated],
        }
        TeamReplay.objects.get_or_create(uid=self.uid, defaults=fields)

    def _result_of(self, person: Person) -> str:
        return result_uid(self.uid, person.player_id) if person.player_id else ""


def names_in(replay: TeamReplay) -> list[str]:
    """By seat, as they are today. Someone who was banned or deleted, or is hidden, has none."""
    results = Result.objects.filter(uid__in=[uid for uid in replay.seats if uid], hidden=False)
    names = dict(results.filter(player__banned=False).values_list("uid", "player__name"))
    return [
        house_name(seat, len(replay.seats)) if uid is None else names.get(uid, gettext("Someone"))
        for seat, uid in enumerate(replay.seats)
    ]


def prune_replays() -> None:
    """Deletes those past their time or their number. Their results stay, without a link."""
    newest_first = TeamReplay.objects.order_by("-created").values_list("uid", flat=True)
    too_old = newest_first.filter(created__lt=timezone.now() - KEPT_FOR)
    while batch := list(too_old[:PRUNED_AT_ONCE] or newest_first[MAX_KEPT:][:PRUNED_AT_ONCE]):
        Result.objects.filter(link__in=[*map(_path_of, batch)]).update(link="")
        TeamReplay.objects.filter(uid__in=batch).delete()


def _path_of(uid: str) -> str:
    return f"/workshop/games/{uid}/"
