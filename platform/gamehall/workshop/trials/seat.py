"""A bot with what it prints, which goes into its replies."""

import io
import sys

import msgspec

from gamehall.workshop.trials.bot import Bot, Flood
from gamehall.workshop.trials.replies import Reply

MAX_PRINTED = 20_000
"""Characters in one turn."""


class _Printed(io.TextIOBase):
    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        self.text += text[: MAX_PRINTED + 1 - len(self.text)]
        if len(self.text) > MAX_PRINTED:
            raise Flood
        return len(text)


class Seat:
    def __init__(self, source: str, seed: int, is_endless: bool = False) -> None:
        self._bot = Bot(source, seed, is_endless)
        self._printed = sys.stdout = sys.stderr = _Printed()
        # `exit()` closes the input, and a browser plays many trials in one Python.
        sys.stdin = io.StringIO()

    def reply(self, state: str | bytes) -> Reply:
        self._printed.text = ""
        reply = self._bot.reply(state)
        reply.printed = self._printed.text.encode(errors="replace").decode()
        return reply

    def answer(self, state: str) -> str:
        """For a game that runs elsewhere: in a referee's worker, or in a real room."""
        return msgspec.json.encode(self.reply(state)).decode()
