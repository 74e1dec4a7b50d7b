"""A bot with what it prints, which goes into its replies.

Several seats can take turns in one Python, and each plays as it would in a process of its own.
"""

import io
import random
import sys
from types import ModuleType

import msgspec

from gamehall.workshop.trials.bot import Bot, Flood, State
from gamehall.workshop.trials.ordering import Births, use_births
from gamehall.workshop.trials.replies import Reply

MAX_PRINTED = 20_000
"""Characters in one turn."""
_DRAWS = [
    name
    for name, value in vars(random).items()
    if isinstance(getattr(value, "__self__", None), random.Random)
]
"""The functions of `random` that are methods of its one hidden generator."""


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
        self._printed = _Printed()
        generator = random.Random(seed)
        self._draws = {name: getattr(generator, name) for name in _DRAWS}
        self._births = Births()
        self._module = ModuleType("bot")
        self._recursion_limit = sys.getrecursionlimit()
        # `exit()` closes the input, and a browser plays many trials in one Python.
        sys.stdin = io.StringIO()

    def reply(self, state: State) -> Reply:
        self._printed.text = ""
        sys.stdout = sys.stderr = self._printed
        sys.modules["bot"] = self._module
        sys.setrecursionlimit(self._recursion_limit)
        vars(random).update(self._draws)
        use_births(self._births)
        reply = self._bot.reply(state)
        self._module = sys.modules.get("bot", self._module)
        self._recursion_limit = sys.getrecursionlimit()
        reply.printed = self._printed.text.encode(errors="replace").decode()
        return reply

    def answer(self, state: str) -> str:
        """For a game in a real room."""
        return msgspec.json.encode(self.reply(state)).decode()
