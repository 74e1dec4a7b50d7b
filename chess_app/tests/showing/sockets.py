"""The sockets of a teacher's board and of a pupil's, in a running hall."""

import json

import chess

from testkit.sockets import BareSocket
from tests.focus.lessons import cookie_header


def after(*moves, **more):
    """What a board shows after these moves."""
    board = chess.Board()
    for uci in moves:
        board.push_uci(uci)
    return {"fen": board.fen(), "lastMove": moves[-1] if moves else "", **more}


class Listener(BareSocket):
    """It keeps the latest frame of each name, and in `heard` everything that it was sent."""

    def __init__(self, node, client, path):
        self.latest, self.heard = {}, ""
        super().__init__(node, path, additional_headers=cookie_header(client))

    def read(self, *timeout_s):
        frame = super().read(*timeout_s)
        self.heard += frame
        if frame.startswith("42"):
            name, *arguments = json.loads(frame[2:])
            self.latest[name] = arguments[0] if arguments else None
        return frame

    def until(self, name, condition=bool):
        """The latest frame of this name, once it meets the condition."""
        while not (name in self.latest and condition(self.latest[name])):
            self.read()
        return self.latest[name]

    def order(self, name, *arguments):
        """The code of the refusal, or None."""
        refusal, *_ = *self.call(name, *arguments), None
        return refusal and refusal["code"]

    @property
    def is_admitted(self):
        return self.answer.startswith("40")


class Follower(Listener):
    def __init__(self, node, client, class_id):
        super().__init__(node, client, f"/chess/show/socket.io/?class={class_id}")

    def board(self, **expected):
        return self.until("board", lambda board: board and board | expected == board)

    def question(self, **expected):
        def fits(board):
            return board and (asked := board["question"]) and asked | expected == asked

        return self.until("board", fits)["question"]

    def sees_the_end(self):
        return self.until("board", lambda board: board is None) is None


class Coach(Listener):
    def __init__(self, node, client, class_id):
        super().__init__(node, client, f"/chess/show/socket.io/?class={class_id}&lead=1")

    def begin(self, *moves, tab="tab"):
        assert self.order("begin", tab, after(*moves)) is None
        return self

    def with_answers(self, count):
        def fits(state):
            return state and state["question"] and state["question"]["answered"] == count

        return self.until("class", fits)


class OpenPage(Listener):
    """Any page of a pupil's."""

    def __init__(self, node, client):
        super().__init__(node, client, "/events/socket.io/?calls=1")

    def call_to_class(self):
        [call] = self.until("calls", lambda calls: "toClass" in calls)["toClass"]
        return call
