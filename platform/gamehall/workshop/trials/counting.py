"""Rewrites a bot so that it spends steps: one for each name or operation that it evaluates.

The prices are read from the bot's text and not from its bytecode, which differs between versions
of Python. What a library does inside a call has no price but that of the call.
"""

import ast
from collections.abc import Iterator
from typing import Any

from gamehall.workshop.trials.steps import NEXT

_FOR_STEPS = 3
_WHILE_STEPS = 7
_FUNCTION_STEPS = 2
_CALL_STEPS = 3
_SLOW_CALL_STEPS = {
    **dict.fromkeys(["choice", "randint", "randrange"], 50),
    **dict.fromkeys(["choices", "sample", "shuffle", "deepcopy"], 200),
    **dict.fromkeys(["max", "min", "round", "sort", "sorted", "sum"], 12),
}
_FREE_STEPS = 8
"""Counting a branch that is this short would take longer than running it."""

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class StepCounting(ast.NodeTransformer):
    def __init__(self) -> None:
        self.counters: dict[str, int] = {}
        """The names that the rewritten code needs, each with its steps, for `Meter.names_for`."""

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        start = 0 if ast.get_docstring(node) is None else 1
        node.body[start:] = self._paid(node.body[start:] or [ast.Pass()], _FUNCTION_STEPS, node)
        return self.generic_visit(node)

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        node.body = self._paid(node.body, _FOR_STEPS + _price(node.target), node)
        node.orelse = self._paid(node.orelse)
        return self.generic_visit(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        node.body = self._paid(node.body, _WHILE_STEPS + _price(node.test), node)
        node.orelse = self._paid(node.orelse)
        return self.generic_visit(node)

    def visit_If(self, node: ast.AST) -> ast.AST:
        for field in ("body", "orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self._paid(getattr(node, field)))
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        payment = self._payment(_FUNCTION_STEPS + _price(node.body), node)
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [payment, node.body]), node)
        return self.generic_visit(node)

    def visit_ListComp(self, node: _Comprehension) -> ast.AST:
        made = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        inner = [*([each.iter] for each in node.generators[1:]), made]
        for loop, inside in zip(node.generators, inner, strict=True):
            steps = _FOR_STEPS + sum(map(_price, [loop.target, *loop.ifs, *inside]))
            loop.ifs.insert(0, self._payment(steps, node))
        return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef
    visit_AsyncFor = visit_For
    visit_Try = visit_TryStar = visit_ExceptHandler = visit_With = visit_match_case = visit_If
    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def _paid(self, block: list[ast.stmt], steps: int = 0, owner: Any = None) -> list[ast.stmt]:
        """`block`, with a payment before each stretch. The first has its `owner`'s `steps` too."""
        paid: list[ast.stmt] = []
        for stretch in _stretches(block):
            steps += sum(map(_price, stretch))
            if owner or steps > _FREE_STEPS:
                place = owner or stretch[0]
                paid.append(ast.copy_location(ast.Expr(self._payment(steps, place)), place))
            paid += stretch
            steps, owner = 0, None
        return paid

    def _payment(self, steps: int, place: ast.AST) -> ast.expr:
        """An expression that is true. A `RecursionError` can end a counter, hence the default."""
        name = f"__steps_{steps}__"
        self.counters[name] = steps
        given = [ast.Name(name, ast.Load()), ast.Constant(True)]
        return ast.copy_location(ast.Call(ast.Name(NEXT, ast.Load()), given, []), place)


def _stretches(block: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
    """Statements that run together. One that holds others may jump, and so ends a stretch."""
    start = 0
    for end, statement in enumerate(block, start=1):
        if end == len(block) or hasattr(statement, "body") or isinstance(statement, ast.Match):
            yield block[start:end]
            start = end


def _price(node: ast.AST) -> int:
    """Of one evaluation of `node`, without the blocks, loops and functions that pay their own."""
    match node:
        case ast.Constant():
            return 0
        case ast.Lambda() | ast.FunctionDef() | ast.AsyncFunctionDef():
            return _FUNCTION_STEPS
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            own = _SLOW_CALL_STEPS.get(name, _CALL_STEPS)
        case _ if isinstance(node, _Comprehension):
            return _FUNCTION_STEPS + _price(node.generators[0].iter)
        case _:
            own = isinstance(node, ast.expr | ast.AugAssign)
    parts = (part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.stmt))
    return own + sum(map(_price, parts))
