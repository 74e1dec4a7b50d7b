"""The bot's side of a trial: it runs one file's `turn`, and puts what goes wrong on its lines."""

import json
import reprlib
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from types import CoroutineType, ModuleType
from typing import Any

import msgspec

from gamehall.workshop.trials.compiling import FILE_NAME, NOTE_RETURN, STOPS, compile_bot
from gamehall.workshop.trials.library import new_builtins
from gamehall.workshop.trials.replies import MAX_DETAIL, Advice, Fault, FaultKind, Reply
from gamehall.workshop.trials.slips.answers import missing_turn, unfinished_turn
from gamehall.workshop.trials.slips.errors import advise_on_error
from gamehall.workshop.trials.slips.syntax import advise_on_syntax
from gamehall.workshop.trials.steps import Meter, OutOfTime, TooSlow

MAX_ANSWER_CHARACTERS = 1000
MAX_DEPTH = 1000
"""Of calls within calls."""

State = str | bytes | msgspec.Raw
"""As JSON."""


class Flood(BaseException):
    """Raised by a `print` too many. Not an `Exception`, so that a bot hardly catches it."""


_KINDS: dict[type[BaseException], FaultKind] = {
    TooSlow: "tooSlow",
    OutOfTime: "outOfTime",
    KeyboardInterrupt: "tooSlow",
    Flood: "flood",
    MemoryError: "memory",
    SystemExit: "stopped",
}
_encode_answer = json.JSONEncoder(allow_nan=False).encode


class Bot:
    """A bot for one trial. Its file is run at the first turn."""

    def __init__(self, source: str, seed: int, is_endless: bool = False) -> None:
        self._source = source
        self._seed = seed
        self._meter = Meter(is_endless)
        self._module: ModuleType | None = None
        self._returned_at: int | None = None

    def reply(self, state: State) -> Reply:
        self._returned_at = None
        self._meter.begin_turn()
        try:
            turn = vars(self._module or self._load()).get("turn")
            if not callable(turn):
                return Reply(fault=missing_turn(self._source))
            answer = turn(msgspec.json.decode(state))
            self._meter.check()
            return self._reply_with(answer)
        except BaseException as error:
            return Reply(fault=self._fault_of(error))

    def _load(self) -> ModuleType:
        # Dataclasses look their module up by its name.
        module = self._module = sys.modules["bot"] = ModuleType("bot")
        code, counters = compile_bot(self._source)
        vars(module)["__builtins__"] = {
            **new_builtins(self._seed, self._meter),
            **self._meter.names_for(counters),
            NOTE_RETURN: self._note_return,
            STOPS: (TooSlow, OutOfTime, KeyboardInterrupt, Flood),
        }
        # Python's own limit includes the calls that led here, which differ from place to place.
        sys.setrecursionlimit(len(list(traceback.walk_stack(sys._getframe()))) + MAX_DEPTH)
        exec(code, vars(module))
        return module

    def _note_return(self, answer: Any, line: int) -> Any:
        self._returned_at = line
        return answer

    def _reply_with(self, answer: Any) -> Reply:
        try:
            text = _encode_answer(answer)
            if len(text) <= MAX_ANSWER_CHARACTERS:
                return Reply(msgspec.json.decode(text), self._returned_at)
        except (TypeError, ValueError, RecursionError):
            pass
        if isinstance(answer, CoroutineType):
            # Python would warn of it during a later trial.
            answer.close()
        nonsense = Fault("badAnswer", _plain(reprlib.repr(answer)), self._returned_at)
        return Reply(fault=unfinished_turn(self._source) or nonsense)

    def _fault_of(self, error: BaseException) -> Fault:
        if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
            detail = _plain(f"{type(error).__name__}: {error.msg}")
            advice = self._advice(advise_on_syntax, error)
            return Fault("syntax", detail, error.lineno, advice=advice)
        frames = reversed(list(traceback.walk_tb(error.__traceback__)))
        own = Counter(
            line for frame, line in frames if frame.f_code.co_filename == FILE_NAME and line
        )
        # The last call of a runaway recursion may be an innocent one.
        if isinstance(error, RecursionError):
            own = Counter({line: count for line, count in own.items() if count > 2}) or own
        line, *callers = list(own)[:6] or [self._line_of_turn()]
        kind = _KINDS.get(type(error), "error")
        # Given the traceback, Python adds "Did you mean" to a misspelt name.
        words = traceback.TracebackException.from_exception(error, lookup_lines=False)
        detail = "".join(words.format_exception_only()).strip() if kind == "error" else ""
        return Fault(kind, _plain(detail), line, callers, self._advice(advise_on_error, error))

    def _advice(self, advise: Callable[[Any, str], Advice | None], error: Any) -> Advice | None:
        # Looking at a bot's values can run its code, which may raise anything.
        with suppress(BaseException):
            if advice := advise(error, self._source):
                words = {part: _plain(word) for part, word in advice.words.items()}
                return Advice(advice.slip, words)
        return None

    def _line_of_turn(self) -> int:
        """Where to point when `turn` cannot even be called."""
        turn = getattr(self._module, "turn", None)
        return int(turn.__code__.co_firstlineno) if turn and hasattr(turn, "__code__") else 1


def _plain(text: str) -> str:
    """Short, and with no half of a surrogate pair, which JSON cannot carry."""
    return text[:MAX_DETAIL].encode(errors="replace").decode()
