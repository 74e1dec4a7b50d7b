"""`functools.cache` for a bot, written in Python.

The usual one is in C. Each call through it takes so much of the machine's stack that a browser's
is full long before Python's own limit. A call from Python to Python takes none.
"""

import builtins
from functools import cache
from importlib.util import find_spec
from typing import Any


@cache
def python_caches() -> dict[str, Any]:
    """The library's own versions, on which it falls back if its C module is missing."""

    def import_module(name: str, *given: Any) -> Any:
        if name == "_functools":
            raise ImportError(name)
        return __import__(name, *given)

    spec: Any = find_spec("functools")
    names = {"__name__": spec.name, "__builtins__": vars(builtins) | {"__import__": import_module}}
    exec(spec.loader.get_code(spec.name), names)
    return {name: names[name] for name in ("cache", "lru_cache")}
