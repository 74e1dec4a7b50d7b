"""Pupils whose loops go wrong, on one node or on two."""

import json
from contextlib import ExitStack

from maze.tests.sockets import join, refusal_of, room_socket, stand
from testkit.server import fetch_ticket

LIMITS = {
    "GAMEHALL_GAMES": "maze",
    "GAMEHALL_MAZE_ROOMS_PER_MINUTE": "12",
    "GAMEHALL_MAZE_MAX_PRIVATE_ROOMS": "8",
    "GAMEHALL_MAZE_MAX_PRIVATE_BOTS": "100",
    "GAMEHALL_MAZE_MAX_PUBLIC_ROOMS": "1",
}


class Pupil:
    """Without a name, a program that has neither a cookie nor a ticket."""

    def __init__(self, hall, stack, name=None):
        self.hall, self.stack = hall, stack
        self.client = stack.enter_context(hall.client())
        self.auth = {"ticket": fetch_ticket(self.client, name)} if name else None

    def make_room(self, **choices):
        return self.client.post("/maze/rooms", json=choices)

    def enter(self, code=""):
        """The socket and its runner, or else the code of the refusal."""
        socket = self.stack.enter_context(room_socket(self.hall, code, self.auth))
        if socket.answer.startswith("44"):
            return json.loads(socket.answer[2:])["data"]["code"]
        if refusal := refusal_of(socket, "userRequiresGame", "Me", "player"):
            return refusal
        return socket, join(socket, "Me")[1]

    def loop(self, times, **choices):
        """Makes rooms and sits in them. Gives what came of each."""
        answers = [self.make_room(**choices) for _ in range(times)]
        entries = [self.enter(a.json()["code"]) if a.is_success else a.status_code for a in answers]
        return ["in" if isinstance(entry, tuple) else entry for entry in entries]

    def can_play(self, code=""):
        socket, me = self.enter(code)
        return socket.call("playerSendsUpdates", stand(me)) == []


def check_a_classmate_plays_beside_loops(loop_node, other_node):
    with ExitStack() as stack:
        known, nameless = Pupil(loop_node, stack, "Loopy"), Pupil(loop_node, stack)
        ada = Pupil(other_node, stack, "Ada")

        assert known.loop(4, size=3, bots=15) == ["in"] * 3 + ["hallFull"]
        assert known.loop(9, size=3) == ["in"] * 2 + ["hallFull"] * 6 + [429]
        assert nameless.loop(4, size=3, bots=15) == ["in"] * 3 + ["hallFull"]
        assert nameless.loop(9, size=3) == ["in"] + ["hallFull"] * 7 + [429]
        assert [nameless.enter() for _ in range(17)][16:] == ["roomFull"]
        assert 1 <= int(nameless.make_room().headers["Retry-After"]) <= 60

        assert ada.can_play(ada.make_room(bots=15).json()["code"])
        assert ada.can_play()
