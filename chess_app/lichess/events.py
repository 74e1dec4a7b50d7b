"""A feed tells how things stand, and a stream must tell what has happened. This goes between."""

from collections.abc import Iterator

from chess_app.lichess.vocabulary import STATUS_IDS, Json

_CHALLENGE_EVENTS = {
    "created": "challenge",
    "canceled": "challengeCanceled",
    "declined": "challengeDeclined",
}
_CLOCKS = ("wtime", "btime")
_ABORTED = {"status": {"id": STATUS_IDS["aborted"], "name": "aborted"}, "isMyTurn": False}


def player_events(before: Json | None, now: Json) -> Iterator[Json]:
    """Between two frames of a `PlayerFeed`. Without an earlier one, what is current."""
    if before is None:
        before = {
            "challenges": {k: c for k, c in now["challenges"].items() if not _is_open(c)},
            "games": {key: game for key, game in now["games"].items() if not _is_running(game)},
        }
    yield from _challenge_events(before["challenges"], now["challenges"])
    yield from _game_events(before["games"], now["games"])


def states_between(before: Json, now: Json, *, moves_first: bool) -> list[Json]:
    """The `gameState`s for a side that has had `before`. A clock that only runs on is no change.

    A quick reply may be stored before the move that it answers is read. The side still gets a
    state for each, as long as the one between does not ask it for a move.
    """
    if _without_clocks(before) == _without_clocks(now):
        return []
    known, moves = before["moves"].split(), now["moves"].split()
    was_to_move = len(known) % 2 == (0 if moves_first else 1)
    if not (was_to_move and moves[:-2] == known and len(moves) == len(known) + 2):
        return [now]
    between = {name: now[name] for name in ("type", *_CLOCKS, "winc", "binc")}
    return [between | {"moves": " ".join(moves[:-1]), "status": "started"}, now]


def _challenge_events(before: Json, now: Json) -> Iterator[Json]:
    # One that is gone while open was deleted with its other player.
    gone = {key: each | {"status": "canceled"} for key, each in before.items() if _is_open(each)}
    for key, challenge in (gone | now).items():
        kind = _CHALLENGE_EVENTS.get(challenge["status"])
        if kind and (key not in before or before[key]["status"] != challenge["status"]):
            yield {"type": kind, "challenge": challenge}


def _game_events(before: Json, now: Json) -> Iterator[Json]:
    gone = {key: game | _ABORTED for key, game in before.items() if _is_running(game)}
    for key, game in (gone | now).items():
        if key not in before:
            yield {"type": "gameStart", "game": game}
        if not _is_running(game) and (key not in before or _is_running(before[key])):
            yield {"type": "gameFinish", "game": game}


def _is_open(challenge: Json) -> bool:
    return bool(challenge["status"] == "created")


def _is_running(game: Json) -> bool:
    return bool(game["status"]["name"] == "started")


def _without_clocks(state: Json) -> Json:
    return {name: value for name, value in state.items() if name not in _CLOCKS}
