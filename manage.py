#!/usr/bin/env python
"""The `gamehall` program, run from a checkout."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(1, str(Path(__file__).resolve().parent / "platform"))
    from gamehall.cli import main

    main()
