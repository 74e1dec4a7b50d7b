"""Slips that raise an exception while a bot runs."""

import ast
import keyword
import re
import reprlib
import sys
from collections.abc import Iterable
from traceback import extract_tb, walk_tb
from types import FrameType
from typing import Any

from gamehall.workshop.trials.compiling import FILE_NAME, parse_bot
from gamehall.workshop.trials.replies import Advice
from gamehall.workshop.trials.slips import spelling

_MESSAGES = {
    r"EOFError: EOF when reading a line": "input",
    r"SystemExit": "exit",
    r"RecursionError": "recursion",
    r"ZeroDivisionError": "zero",
    r"IndexError: (list|pop|Cannot choose)": "index",
    r"ValueError: (min|max)\(\) .* empty": "empty",
    r"ValueError: (too many|not enough) values to unpack": "unpack",
    r"TypeError: can only concatenate str \(not \"(int|float)\"": "textAndNumber",
    r"TypeError: unsupported operand .* \+=?: '(int|float)' and 'str'": "textAndNumber",
    r"TypeError: list indices .* not float": "fraction",
    r"TypeError: 'float' object cannot be interpreted as an integer": "fraction",
    r"TypeError: list indices .* not str": "listByName",
    r"TypeError: string indices .* not 'str'": "textByName",
    r"TypeError: '(dict|list)' object is not callable": "roundBrackets",
    r"TypeError: .*unhashable type: 'list'": "listAsKey",
    r"(Type|Attribute)Error: .*'NoneType'": "none",
    r"TypeError: (unsupported operand|.* not supported between|.* object is not)": "kind",
}
"""Those of Python's messages that leave one reading, and are alike in all its versions."""

_OTHER_LANGUAGES = {"null": "None", "nil": "None"}
_MOST_KEYS = 10


def advise_on_error(error: BaseException, source: str) -> Advice | None:
    return _by_place(error, source) or _by_message(f"{type(error).__name__}: {error}")


def _by_message(message: str) -> Advice | None:
    slips = (slip for pattern, slip in _MESSAGES.items() if re.match(pattern, message))
    return next(map(Advice, slips), None)


def _by_place(error: BaseException, source: str) -> Advice | None:
    """By what the failed expression is, and by the values that it met."""
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    own = [at for at, frame in enumerate(frames) if frame.f_code.co_filename == FILE_NAME]
    if not own:
        return Advice("parameters") if isinstance(error, TypeError) else None
    frame, place = frames[own[-1]], extract_tb(error.__traceback__)[own[-1]]
    tree = parse_bot(source)
    in_line = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.expr) and node.lineno == place.lineno
    ]
    span = place.colno, place.end_colno
    failed = next((it for it in in_line if (it.col_offset, it.end_col_offset) == span), None)
    called = {ast.unparse(node.func) for node in in_line if isinstance(node, ast.Call)}
    match error:
        case NameError() | TypeError() if place.name == "<module>" and "turn" in called:
            return Advice("callsTurn")
        case _ if not isinstance(error, Exception) and called & {"sleep", "time.sleep"}:
            return Advice("sleep")
        case UnboundLocalError() if isinstance(failed, ast.Name):
            slip = "global" if failed.id in frame.f_globals else "noValueYet"
            return Advice(slip, {"name": failed.id})
        case NameError(name=str(name)):
            return _unknown_name(name, frame, tree)
        case KeyError(args=[key]) if isinstance(failed, ast.Subscript):
            return _missing_key(key, failed.value, frame)
        case AttributeError(name=str(name), obj=dict(holder)) if name in holder:
            return Advice("dot", {"name": name})
        case AttributeError(name=str(name), obj=holder) if holder is not None:
            return _misspelt(name, dir(holder))
        case ModuleNotFoundError(name=str(name)):
            missing = Advice("module", {"name": name})
            is_real = name in sys.stdlib_module_names
            return missing if is_real else _misspelt(name, ["math", "random", "time"]) or missing
    return None


def _unknown_name(name: str, frame: FrameType, tree: ast.AST) -> Advice:
    if name in _OTHER_LANGUAGES:
        return Advice("written", {"wrong": name, "right": _OTHER_LANGUAGES[name]})
    for node in ast.walk(tree):
        match node:
            case ast.Name(made, ast.Store()) | ast.arg(made) | ast.FunctionDef(made) if (
                made == name
            ):
                return Advice("notHere", {"name": name})
            case ast.Return(ast.Name(used)) if used == name and name.isupper():
                return Advice("unknownName", {"name": name})
            case ast.Attribute(ast.Name(used)) if used == name in sys.stdlib_module_names:
                return Advice("import", {"name": name})
    known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins, *keyword.kwlist]
    return _misspelt(name, known) or Advice("unknownName", {"name": name})


def _missing_key(key: object, holder: ast.expr, frame: FrameType) -> Advice | None:
    text = ast.unparse(holder)
    # Evaluating a call a second time could give another value.
    if any(isinstance(node, ast.Call) for node in ast.walk(holder)):
        return None
    keys: Any = eval(text, frame.f_globals, dict(frame.f_locals))
    if isinstance(key, str) and not key.isdigit() and (advice := _misspelt(key, keys)):
        return advice
    words = {"name": text, "key": reprlib.repr(key)}
    if 0 < len(keys) <= _MOST_KEYS:
        return Advice("otherKeys", words | {"keys": ", ".join(map(reprlib.repr, keys))})
    return Advice("key", words)


def _misspelt(word: str, known: Iterable[object]) -> Advice | None:
    right = spelling.meant_by(word, known)
    return spelling.misspelt(word, right) if right else None
