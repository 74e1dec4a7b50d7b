"""Slips for which the game gets no answer from `turn`, or none that it understands."""

import ast
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from gamehall.workshop.trials.compiling import parse_bot
from gamehall.workshop.trials.replies import Advice, Fault, Hint
from gamehall.workshop.trials.slips import spelling

Understands = Callable[[Any], bool]
"""Whether the game takes a value as an answer."""


def missing_turn(source: str) -> Fault:
    """For a bot that has no function under the name `turn`."""
    tree = parse_bot(source)
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef("turn") if "turn" not in functions:
                return Fault("noTurn", line=node.lineno, advice=Advice("turnInside"))
            case ast.Name("turn", ast.Store()) if "turn" in functions:
                return Fault("noTurn", line=node.lineno, advice=Advice("turnReplaced"))
    for name, node in functions.items():
        if spelling.meant_by(name, ["turn"]):
            return Fault("noTurn", line=node.lineno, advice=spelling.misspelt(name, "turn"))
    for name, node in functions.items():
        if len(node.args.args) == 1:
            return Fault("noTurn", line=node.lineno, advice=Advice("turnNamed", {"name": name}))
    return Fault("noTurn")


def unfinished_turn(source: str) -> Fault | None:
    """For a `turn` of which a call runs nothing."""
    turn = _turn_in(parse_bot(source))
    if isinstance(turn, ast.AsyncFunctionDef):
        return Fault("badAnswer", line=turn.lineno, advice=Advice("async"))
    for node in _own_parts(turn) if turn else ():
        if isinstance(node, ast.Yield | ast.YieldFrom):
            return Fault("badAnswer", line=node.lineno, advice=Advice("yield"))
    return None


def advise_on_answer(answer: Any, understands: Understands) -> Advice | None:
    """For an answer that the game has refused."""
    text = json.dumps(answer, ensure_ascii=False)
    plain = spelling.plain(text)
    for right in dict.fromkeys([plain, plain.upper(), plain.lower(), plain.replace(" ", "")]):
        with suppress(ValueError):
            if right != text and understands(json.loads(right)):
                return spelling.misspelt(text, right)
    return None


def find_hint(source: str, has_answered: bool, understands: Understands) -> Hint | None:
    """For a bot that has played a whole trial, but has kept an answer from the game."""
    tree = parse_bot(source)
    printed = list(_printed_alone(tree))
    texts = Counter(node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    texts.subtract(node.value for node in printed if isinstance(node, ast.Constant))
    for node in printed:
        match node:
            case ast.Constant(str(text)) if text and not texts[text] and understands(text):
                return Hint(node.lineno, Advice("printed", {"answer": json.dumps(text)}))
    turn = _turn_in(tree)
    if has_answered or turn is None:
        return None
    if any(isinstance(node, ast.Return) and node.value for node in _own_parts(turn)):
        return Hint(turn.lineno, Advice("onlyNone"))
    last = max(node.lineno for node in _own_parts(turn) if isinstance(node, ast.stmt))
    return Hint(last, Advice("noReturn"))


def _turn_in(tree: ast.Module) -> ast.stmt | None:
    return next((it for it in reversed(tree.body) if getattr(it, "name", "") == "turn"), None)


def _own_parts(function: ast.AST) -> Iterator[ast.AST]:
    """Without the insides of the functions that it defines."""
    for node in ast.iter_child_nodes(function):
        yield node
        if not isinstance(node, ast.FunctionDef):
            yield from _own_parts(node)


def _printed_alone(tree: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("print"), [value]):
                yield value
