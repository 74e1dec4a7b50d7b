"""A maze runner on the stock Socket.IO client: pip install "python-socketio[client]"

It takes the shortest way out, fires at whoever is near, and stops when a round is over.
If the hall restarts meanwhile, it goes back to its room.
"""

import argparse
import math
import sys
import time
from collections import deque
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

import socketio

CELL = 5
SPEED_PER_S = 6
UPDATE_S = 0.05
FIRING_RANGE = 12
RETRY_FOR_S = 120
TEMPORARY = {"unavailable", "restarting", "roomFailed", "tooManyRequests"}
"""The codes with which the hall says: not now, but try again."""

Place = tuple[float, float]


def way_out(maze: list[list[int]], x: float, z: float) -> list[Place]:
    """The middles of the cells from here to the exit, by breadth-first search."""
    start = (round(z / CELL), round(x / CELL))
    queue, seen = deque([[start]]), {start}
    while True:
        way = queue.popleft()
        row, column = way[-1]
        if {row, column} & {0, len(maze) - 1}:
            return [(c * CELL, r * CELL) for r, c in way]
        for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
            if maze[r][c] != 1 and (r, c) not in seen:
                seen.add((r, c))
                queue.append([*way, (r, c)])


class Bot:
    def __init__(self, url: str, room: str, name: str, key: str | None) -> None:
        self.url, self.room, self.name, self.key = url, room, name, key
        self.secret: str | None = None
        self.maze: list[list[int]] = []
        self.place: Place = (0, 0)
        self.way: list[Place] = []
        self.others: list[dict[str, Any]] = []
        self.seen_at = 0
        self.fired_at = 0.0
        self.outcome = ""
        self.refusal = ""
        self.is_cut_off = False
        self.socket = socketio.Client(reconnection=False)
        self.socket.on("connect_error", self.take_connect_error)
        self.socket.on("disconnect", self.lose_connection)
        self.socket.on("serverCloses", self.take_notice)
        self.socket.on("serverAssignsRoom", self.remember_seat)
        self.socket.on("connect", self.join)
        self.socket.on("youAreDead", self.join)
        self.socket.on("serverAcceptsPlayer", self.start)
        self.socket.on("serverStartsNewRound", self.start)
        self.socket.on("serverCorrectsPosition", self.plan)
        self.socket.on("serverSendsUpdates", self.look)
        self.socket.on("serverRefuses", self.take_refusal)
        self.socket.on("roundFinished", self.finish)

    def join(self, _death: object = None) -> None:
        self.way = []
        self.socket.emit("userRequiresGame", (self.name, "player"))

    def remember_seat(self, seat: dict[str, str]) -> None:
        self.room, self.secret = seat["code"], seat["secret"]

    def start(self, maze: list[list[int]], me: dict[str, Any]) -> None:
        self.maze = maze
        self.plan(me)

    def plan(self, me: dict[str, Any]) -> None:
        self.place = (me["x"], me["z"])
        self.way = way_out(self.maze, *self.place)

    def look(self, others: list[dict[str, Any]], server_time: int) -> None:
        self.others, self.seen_at = others, server_time

    def take_refusal(self, refusal: dict[str, str]) -> None:
        if refusal["event"] == "userRequiresGame":
            self.take_notice(refusal)

    def take_connect_error(self, error: str | dict[str, Any]) -> None:
        """A text is the client library's own error, and a dict is the hall's refusal."""
        if isinstance(error, dict) and "data" in error:
            self.take_notice({"code": error["data"]["code"], "message": error["message"]})

    def take_notice(self, notice: dict[str, str]) -> None:
        if notice["code"] in TEMPORARY:
            print(notice["message"], file=sys.stderr)
        else:
            self.refusal = notice["message"]
        self.lose_connection()

    def lose_connection(self, _reason: object = None) -> None:
        self.way, self.is_cut_off = [], True

    def finish(self, _play: object, won: bool, summary: dict[str, Any]) -> None:
        verdict = "I won!" if won else f"{summary['winner'] or 'Nobody'} won."
        self.outcome = f"{verdict} Replay: {summary['replayUrl']}"

    def step(self, way: list[Place]) -> None:
        (x, z), (goal_x, goal_z) = self.place, way[0]
        heading = math.atan2(goal_z - z, goal_x - x)
        stride = min(SPEED_PER_S * UPDATE_S, math.dist(self.place, way[0]))
        if stride < SPEED_PER_S * UPDATE_S:
            way.pop(0)
        cx, cz = math.cos(heading), math.sin(heading)
        self.place = x, z = x + cx * stride, z + cz * stride
        pose = {"x": x, "y": 1, "z": z, "cx": cx, "cy": 0, "cz": cz, "state": 1}
        self.socket.emit("playerSendsUpdates", {"time": time.monotonic() * 1000, **pose})

    def fire(self) -> None:
        near = [
            o for o in self.others if 0 < math.dist(self.place, (o["x"], o["z"])) < FIRING_RANGE
        ]
        if near and time.monotonic() - self.fired_at > 1.1:
            self.fired_at = time.monotonic()
            eye = {"x": self.place[0], "y": 1, "z": self.place[1]}
            aim = {axis: near[0][axis] for axis in "xyz"}
            shot = {"startPoint": eye, "endPoint": aim, "viewTime": self.seen_at}
            self.socket.emit("playerShoots", shot)

    def connect_and_run(self) -> None:
        """Returns when the round or the connection ends."""
        self.is_cut_off = False
        url = f"{self.url}?{urlencode({'room': self.room})}"
        auth = {"key": self.key, "secret": self.secret}
        self.socket.connect(url, auth=auth, transports=["websocket"], wait=False)
        # BadNamespaceError says that the connection broke in the middle of a step.
        with suppress(socketio.exceptions.BadNamespaceError):
            while not self.outcome and not self.is_cut_off:
                if way := self.way:
                    self.step(way)
                    self.fire()
                time.sleep(UPDATE_S)
            if not self.is_cut_off:
                self.socket.call("userLeavesGame")
        self.socket.disconnect()

    def play(self) -> str:
        """How the round ended. Exits with the reason if it cannot be played."""
        give_up_at = 0.0
        while True:
            try:
                self.connect_and_run()
                give_up_at = time.monotonic() + RETRY_FOR_S
            except socketio.exceptions.ConnectionError:
                if time.monotonic() > give_up_at:
                    sys.exit(f"No hall answers at {self.url}.")
            if self.outcome:
                return self.outcome
            if self.refusal:
                sys.exit(self.refusal)
            time.sleep(1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the hall, such as http://127.0.0.1:8080")
    parser.add_argument("--room", default="", help="a private room's code")
    parser.add_argument("--name", default="Theseus")
    parser.add_argument("--key", help="plays as the account of this key, made in /profile/")
    options = parser.parse_args()
    with suppress(KeyboardInterrupt):
        print(Bot(options.url, options.room, options.name, options.key).play())
