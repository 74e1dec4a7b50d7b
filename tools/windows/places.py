"""The folders that the build reads and writes."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CACHE = ROOT / ".windows_cache"
"""The build's tools and downloads. It can be deleted at any time."""
PROGRAM = "program"
"""The zip's one folder, with all that a teacher need not see. launcher.c names it too."""
