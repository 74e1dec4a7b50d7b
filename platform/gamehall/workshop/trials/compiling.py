"""Turns a bot's text into code that counts its steps, sorts its sets and notes its returns."""

import ast
import unicodedata
from functools import lru_cache
from types import CodeType

from gamehall.workshop.trials.counting import StepCounting

FILE_NAME = "<bot>"
NOTE_RETURN = "__note_return__"
NOTE_OBJECT = "__note_object__"
SORT_SET = "__sort_set__"
SORT_VIEWS = "__sort_views__"
STOPS = "__stops__"


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        self._function = ""
        self._makers = {"object", "cls", "copy", "deepcopy"}
        """Names whose call may give a new object that has no order of its own."""
        self._only_read: set[ast.AST] = set()
        """Expressions of which no set is made and no set's order is seen. They stay fast."""
        for node in ast.walk(tree):
            match node:
                case ast.ClassDef(name):
                    self._makers.add(name)
                case ast.For(iter=ast.Call(method)) | ast.comprehension(iter=ast.Call(method)):
                    self._only_read.add(method)
                case ast.Compare(_, [ast.In() | ast.NotIn()], [holder]):
                    self._only_read.add(holder.func if isinstance(holder, ast.Call) else holder)
                case ast.MatchValue(name) | ast.MatchClass(name):
                    self._only_read.update(ast.walk(name))
                case ast.MatchMapping():
                    self._only_read.update(ast.walk(node))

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

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """A bare `except` must not catch what stops a bot."""
        self.generic_visit(node)
        node.handlers.insert(0, ast.ExceptHandler(ast.Name(STOPS, ast.Load()), None, [ast.Raise()]))
        return node

    def visit_Set(self, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        return node if node in self._only_read else _call(SORT_SET, node)

    visit_SetComp = visit_Set

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        gives_views = node.attr in ("keys", "items") and isinstance(node.ctx, ast.Load)
        return _call(SORT_VIEWS, node) if gives_views and node not in self._only_read else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in self._makers:
                return _call(NOTE_OBJECT, node)
        return node


def _call(name: str, first: ast.expr, *more: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [first, *more], []), first)


def without_invisibles(text: str) -> str:
    """Every kind of space becomes the plain one, and what has no width is left out."""
    plain_forms = {"Zs": " ", "Cf": ""}
    return "".join(plain_forms.get(unicodedata.category(each), each) for each in text)


def parse_bot(source: str) -> ast.Module:
    """Raises `SyntaxError`."""
    try:
        return ast.parse(source, FILE_NAME)
    except SyntaxError:
        # Code from a web page or a slide has no-break spaces, which nobody can see to mend.
        return ast.parse(without_invisibles(source), FILE_NAME)


@lru_cache(maxsize=2)
def compile_bot(source: str) -> tuple[CodeType, dict[str, int]]:
    """The code, and its `StepCounting.counters`. Raises `SyntaxError`."""
    counting = StepCounting()
    tree = counting.visit(parse_bot(source))
    tree = ast.fix_missing_locations(_Rewriter(tree).visit(tree))
    return compile(tree, FILE_NAME, "exec", dont_inherit=True), counting.counters
