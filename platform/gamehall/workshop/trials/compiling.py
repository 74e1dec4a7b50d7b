"""Turns a bot's text into code that notes where `turn` returns, and whose sets are sorted."""

import ast
from functools import lru_cache
from types import CodeType

FILE_NAME = "<bot>"
NOTE_RETURN = "__note_return__"
SORT_SET = "__sort_set__"


class _Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self._function = ""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self._function = self._function, node.name
        self.generic_visit(node)
        self._function = outer
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self._function == "turn" and node.value:
            node.value = _call(NOTE_RETURN, node.value, ast.Constant(node.lineno))
        return node

    def visit_Set(self, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        return _call(SORT_SET, node)

    visit_SetComp = visit_Set


def _call(name: str, first: ast.expr, *more: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [first, *more], []), first)


@lru_cache(maxsize=2)
def compile_bot(source: str) -> CodeType:
    """Raises `SyntaxError`."""
    tree = _Rewriter().visit(ast.parse(source, FILE_NAME))
    code: CodeType = compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True)
    return code
