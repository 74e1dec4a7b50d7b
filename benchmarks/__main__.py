"""Runs the named benchmarks, or all, and prints one Markdown table."""

import os
import pkgutil
import sys
from importlib import import_module

import benchmarks
from benchmarks.harness import LOAD_CORE


def main() -> None:
    os.sched_setaffinity(0, {LOAD_CORE})
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    print("| Work | Unit | Gamehall | Beside | Its figure | Ratio |\n" + "|---" * 6 + "|")
    for name in sys.argv[1:] or [name for name in found if name != "__main__"]:
        module = import_module(f"benchmarks.{name}")
        if sys.argv[1:] or hasattr(module, "run"):
            for row in module.run():
                print(row, flush=True)


if __name__ == "__main__":
    main()
