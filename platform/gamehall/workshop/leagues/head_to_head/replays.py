"""The replays of a league's games. One holds no name, no seed and nothing of a bot's code.

What a failure tells of the code lies beside it, for that bot's player and the organiser alone.
"""

import gzip
from collections.abc import Iterator
from datetime import timedelta
from typing import Annotated, Any

import msgspec
from django.utils import timezone

from gamehall.database.steps import delete_in_steps
from gamehall.refusal import Refused
from gamehall.workshop.leagues import schedule
from gamehall.workshop.models import MAX_SCORE, Game, GameReplay, League
from gamehall.workshop.simulators import find_game
from gamehall.workshop.trials.match_replays import (
    Failure,
    Frame,
    MatchReplay,
    Outcome,
    RecordedGame,
)
from gamehall.workshop.trials.replies import Fault

MAX_FRAMES = 10_000
MAX_PACKED_BYTES = 256 * 1024
KEPT_FOR = timedelta(days=180)
MAX_KEPT = 20_000
SIDE_COLUMNS = ("sun", "moon")


class PlayedGame(msgspec.Struct):
    """As the organiser's browser sends it."""

    outcome: Outcome
    frames: Annotated[list[Frame], msgspec.Meta(min_length=1, max_length=MAX_FRAMES)]

    def __post_init__(self) -> None:
        if not all(0 <= score <= MAX_SCORE for score in self.outcome.scores):
            raise ValueError("A score is out of range")


def parse_game(body: bytes) -> PlayedGame:
    try:
        return msgspec.json.decode(body, type=PlayedGame)
    except (ValueError, RecursionError) as error:
        raise Refused("invalidArgument", "This is not the result of a game.") from error


def new_replay(league: League, game: Game, played: PlayedGame) -> GameReplay | None:
    """It is not saved yet. One that is too big is left out, and the result counts without it."""
    failures = played.outcome.failures
    sun, moon = (each and Failure(each.turn, Fault(each.fault.kind)) for each in failures)
    recorded = RecordedGame(0, ("", ""), Outcome(played.outcome.scores, (sun, moon)), played.frames)
    setup = schedule.setups(league)[game.pairing % len(league.maps)]
    turn_ms = find_game(league.game).mode(league.mode).simulation.turn_ms
    replay = MatchReplay(1, league.game, league.mode, setup, turn_ms, [recorded])
    content = gzip.compress(msgspec.json.encode(replay), 6)
    if len(content) > MAX_PACKED_BYTES:
        return None
    sun_failure, moon_failure = map(_as_stored, failures)
    return GameReplay(
        game=game, content=content, sun_failure=sun_failure, moon_failure=moon_failure
    )


def save_replay(league: League, replay: GameReplay) -> None:
    """Within `changing`. A bot's player may have been deleted while the game was played."""
    replay.save(force_insert=True)
    named = league.entrants.exclude(name="").filter(pk__in=replay.game.bots)
    for bot in {bot for bot in replay.game.bots if bot > 0} - {each.pk for each in named}:
        forget_code(league, bot)


def failures_in(replay: GameReplay) -> list[Failure | None]:
    """By side, with the line and Python's words."""
    return [
        msgspec.json.decode(text, type=Failure | None)
        for text in (replay.sun_failure, replay.moon_failure)
    ]


def forget_code(league: League, bot: int) -> None:
    """Python's words on a failure can quote the code, so they go when its player is deleted."""
    for column in SIDE_COLUMNS:
        theirs = GameReplay.objects.filter(game__league=league, **{f"game__{column}": bot})
        theirs.update(**{f"{column}_failure": "null"})


def export_games(league_id: int, bot: int) -> Iterator[dict[str, Any]]:
    """One bot's games, for its player's download."""
    games = Game.objects.filter(league=league_id, is_played=True).of(bot)
    replays = GameReplay.objects.filter(game__in=games).defer("content").in_bulk()
    for game in games:
        side = game.bots.index(bot)
        failure = failures_in(replays[game.pk])[side] if game.pk in replays else None
        yield {
            "result": game.result_for(side),
            "scores": [game.scores[side], game.scores[1 - side]],
            "failure": msgspec.to_builtins(failure),
        }


def prune_replays() -> None:
    """Deletes those past their time or their number. The results stay."""
    replays = GameReplay.objects.defer("content")
    delete_in_steps(replays.filter(created__lt=timezone.now() - KEPT_FOR))
    for oldest_kept in replays.order_by("-pk").values_list("pk", flat=True)[
        MAX_KEPT - 1 : MAX_KEPT
    ]:
        delete_in_steps(replays.filter(pk__lt=oldest_kept))


def _as_stored(failure: Failure | None) -> str:
    """Without the advice, which has no limit of size."""
    if failure:
        failure = Failure(failure.turn, msgspec.structs.replace(failure.fault, advice=None))
    return msgspec.json.encode(failure).decode()
