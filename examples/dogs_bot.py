"""A dog that fetches by itself. It needs only Python: `python dogs_bot.py --help`."""

import argparse
import json
import time
from collections import deque
from collections.abc import Iterator
from typing import Any
from urllib.request import Request, urlopen

Cell = tuple[int, int]
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}


class Api:
    def __init__(self, server: str) -> None:
        self.root = f"{server.rstrip('/')}/api/v1/"
        self.headers = {"Content-Type": "application/json"}

    def call(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(self.root + path, data, self.headers), timeout=10) as answer:
            return json.load(answer)


def cell_of(x: float, y: float) -> Cell:
    return round(x), round(y)


def street_plan(roads: list[dict[str, int]]) -> dict[Cell, set[str]]:
    """Every whole-numbered point of the roads, with the moves that lead on from it."""
    plan: dict[Cell, set[str]] = {}
    for road in roads:
        left, right = sorted((road["x0"], road.get("x1", road["x0"])))
        top, bottom = sorted((road["y0"], road.get("y1", road["y0"])))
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
        for move in sorted(plan[x, y]):
            step = (x + STEPS[move][0], y + STEPS[move][1])
            if step not in seen:
                seen.add(step)
                queue.append((step, first or move))
    return ""


def play(api: Api, name: str, map_id: str, room: str | None) -> Iterator[int]:
    """Join, and then make one decision and yield the score each time it is asked."""
    town = api.call(f"maps/{map_id}")
    plan = street_plan(town["roads"])
    offices = {cell_of(office["x"], office["y"]) for office in town["offices"]}
    joined = api.call("game/join", {"userName": name, "mapId": map_id, "room": room})
    api.headers["Authorization"] = f"Bearer {joined['authToken']}"
    while True:
        state = api.call("game/state")
        me = state["players"][str(joined["playerId"])]
        things = {cell_of(*thing["pos"]) for thing in state["lostObjects"].values()}
        here, goals = cell_of(*me["pos"]), offices if me["bag"] else things
        # Within a goal's cell it keeps its course, so as to run right over the goal.
        move = me["dir"] if here in goals and any(me["speed"]) else first_move(plan, here, goals)
        if here in goals and not move:
            move = min(plan[here], default="")
        # `assist` takes a turn on the junction's centre line, even if we ask a little late.
        api.call("game/player/action", {"move": move, "assist": True})
        yield me["score"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://127.0.0.1:8080")
    parser.add_argument("--name", default="Fetch-o-matic")
    parser.add_argument("--map", default="map1")
    parser.add_argument("--room", help="the code of a private session")
    flags = parser.parse_args()
    shown = 0
    for score in play(Api(flags.server), flags.name, flags.map, flags.room):
        if score != shown:
            print(f"{flags.name} has {score} points", flush=True)
            shown = score
        time.sleep(0.05)


if __name__ == "__main__":
    main()
