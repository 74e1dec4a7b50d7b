"""Reads the file that `gamehall match --replay` writes."""

from typing import Any

import msgspec

from gamehall.decoding import decode_file
from gamehall.refusal import Refused
from gamehall.workshop.simulators import WorkshopGame, workshop_games
from gamehall.workshop.trials.match_replays import MatchReplay

MAX_REPLAY_MB = 4
MAX_REPLAY_BYTES = MAX_REPLAY_MB * 1_000_000
VERSION = 1


def read_replay(content: bytes) -> tuple[WorkshopGame, MatchReplay]:
    """Raises `Refused` with the cause. Only the game's scene can tell a frame that is wrong."""
    if len(content) > MAX_REPLAY_BYTES:
        raise too_big()
    text = (decode_file(content) or "").strip()
    head = _head_of(text)
    if not (head.keys() >= {"version", "game", "games"} and type(head["version"]) is int):
        raise _foreign()
    if head["version"] > VERSION:
        raise Refused("newerReplay", "This replay is from a newer Gamehall. Update this hall.")
    try:
        replay = msgspec.json.decode(text, type=MatchReplay)
    except msgspec.ValidationError as error:
        raise _damaged(str(error)) from error
    if not (replay.turn_ms > 0 and replay.games and all(each.frames for each in replay.games)):
        raise Refused("emptyReplay", "This replay holds no game.")
    for game in workshop_games():
        if game.label == replay.game and replay.mode in game.modes():
            return game, replay
    name = f"{replay.game[:30]} ({replay.mode[:30]})"
    raise Refused("otherGame", "This replay is of %(name)s, which this hall lacks.", name=name)


def too_big() -> Refused:
    return Refused("tooBig", "A replay can be %(size)s MB at most.", size=MAX_REPLAY_MB)


def _head_of(text: str) -> dict[str, Any]:
    if not text.startswith("{"):
        raise _foreign()
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except RecursionError as error:
        raise _foreign() from error
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Refused("cutShort", "This file is cut short. Copy or make it again.") from error
        raise _damaged(str(error)) from error


def _foreign() -> Refused:
    return Refused("notReplay", "This is not a replay. One is made by gamehall match --replay.")


def _damaged(reason: str) -> Refused:
    return Refused("damagedReplay", "This replay is damaged: %(reason)s", reason=reason[:200])
