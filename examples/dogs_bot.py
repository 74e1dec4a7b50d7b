"""A dog that fetches by itself. It needs only Python: `python dogs_bot.py --help`."""

import argparse
import json
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

Cell = tuple[int, int]
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
TRY_AGAIN = (429, 502, 503, 504)


class Refused(Exception):
    """The server said no, and asking again will not help."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Api:
    def __init__(self, server: str, key: str | None = None) -> None:
        self.root = f"{server.rstrip('/')}/api/v1/"
        self.key = key
        self.has_answered = False
        self.authorize(key)

    def authorize(self, token: str | None) -> None:
        """What to send from now on: an account's key, and once there is a dog, its token."""
        self.headers = {"Content-Type": "application/json"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def call(self, path: str, body: object = None) -> Any:
        """Waits for a server that is busy or restarting. The token outlasts a restart."""
        data = None if body is None else json.dumps(body).encode()
        reported = ""
        while True:
            try:
                with urlopen(Request(self.root + path, data, self.headers), timeout=10) as answer:
                    reply = json.load(answer)
            except HTTPError as error:
                trouble = refusal_in(error)
                if error.code not in TRY_AGAIN:
                    raise trouble from error
            except (OSError, HTTPException, ValueError) as error:
                trouble = Refused("unreachable", f"Cannot reach {self.root}: {error}")
                # A server that never answered is more likely a wrong address than a restart.
                if not self.has_answered:
                    raise trouble from error
            else:
                self.has_answered = True
                return reply
            if trouble.code != reported:
                print(f"{trouble} (trying again)", file=sys.stderr, flush=True)
                reported = trouble.code
            time.sleep(1)


def refusal_in(error: HTTPError) -> Refused:
    try:
        answer = json.load(error)
        return Refused(answer["code"], answer["message"])
    except (OSError, ValueError, LookupError):
        # The answer came from a proxy, or from something that is not a hall.
        return Refused(str(error.code), f"{error.url}: {error}")


def cell_of(x: float, y: float) -> Cell:
    return round(x), round(y)


def street_plan(roads: list[dict[str, Any]]) -> dict[Cell, set[str]]:
    """Every whole-numbered point of the roads, with the moves that lead on from it."""
    plan: dict[Cell, set[str]] = {}
    for road in roads:
        x0, y0, x1, y1 = road["x0"], road["y0"], road.get("x1"), road.get("y1")
        ends = cell_of(x0, y0), cell_of(x0 if x1 is None else x1, y0 if y1 is None else y1)
        (left, top), (right, bottom) = sorted(ends)
        cells = {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
        for x, y in cells:
            moves = {move for move, (dx, dy) in STEPS.items() if (x + dx, y + dy) in cells}
            plan.setdefault((x, y), set()).update(moves)
    return plan


def first_move(plan: dict[Cell, set[str]], start: Cell, goals: set[Cell]) -> str:
    """The first move of the shortest way to any goal, by breadth-first search."""
    queue, seen = deque([(start, "")]), {start}
    while queue:
        (x, y), first = queue.popleft()
        if first and (x, y) in goals:
            return first
        for move in sorted(plan.get((x, y), ())):
            step = (x + STEPS[move][0], y + STEPS[move][1])
            if step not in seen:
                seen.add(step)
                queue.append((step, first or move))
    return ""


def play(api: Api, name: str, map_id: str, room: str | None) -> Iterator[int]:
    """Join, and then make one decision and yield the score each time it is asked."""
    api.authorize(api.key)
    town = api.call(f"maps/{quote(map_id)}")
    plan = street_plan(town["roads"])
    offices = {cell_of(office["x"], office["y"]) for office in town.get("offices", [])}
    joined = api.call("game/join", {"userName": name, "mapId": map_id, "room": room})
    api.authorize(joined["authToken"])
    while True:
        state = api.call("game/state")
        me = state["players"][str(joined["playerId"])]
        things = {cell_of(*thing["pos"]) for thing in state["lostObjects"].values()}
        here, goals = cell_of(*me["pos"]), offices if me["bag"] else things
        # Within a goal's cell it keeps its course, so as to run right over the goal.
        move = me["dir"] if here in goals and any(me["speed"]) else first_move(plan, here, goals)
        if here in goals and not move:
            move = min(plan.get(here, ()), default="")
        # `assist` takes a turn on the junction's centre line, even if we ask a little late.
        api.call("game/player/action", {"move": move, "assist": True})
        yield me["score"]


def keep_playing(api: Api, name: str, map_id: str, room: str | None) -> None:
    """Print the score as it grows, and start afresh whenever the dog has retired."""
    while True:
        shown, had_dog = 0, False
        try:
            for score in play(api, name, map_id, room):
                had_dog = True
                if score != shown:
                    print(f"{name} has {score} points", flush=True)
                    shown = score
                time.sleep(0.05)
        except Refused as refusal:
            # A members-only hall says the second of a retired dog's token.
            if not had_dog or refusal.code not in ("unknownToken", "unauthorized"):
                raise
            print(f"{refusal} (joining again)", file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://127.0.0.1:8080")
    parser.add_argument("--name", default="Fetch-o-matic")
    parser.add_argument("--map", help="the id of a map; without it, the first")
    parser.add_argument("--room", help="the code of a private session")
    parser.add_argument("--key", help="an account's key, from /profile/; the results are then its")
    flags = parser.parse_args()
    api = Api(flags.server, flags.key)
    try:
        keep_playing(api, flags.name, flags.map or api.call("maps")[0]["id"], flags.room)
    except Refused as refusal:
        sys.exit(str(refusal))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
