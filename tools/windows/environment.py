"""The build's own Python environment, which keeps its tools out of the checkout's."""

import subprocess
import sys
from pathlib import Path

from tools.windows.places import CACHE, HERE

ENVIRONMENT = CACHE / "tools"


def prepared_python() -> Path:
    """Makes the environment anew if its pins have changed or the checkout has moved."""
    python, stamp = ENVIRONMENT / "bin" / "python", ENVIRONMENT / "recipe"
    pins = HERE / "requirements.txt"
    recipe = f"{ENVIRONMENT}\n{sys.version}\n{pins.read_text()}"
    if not stamp.exists() or stamp.read_text() != recipe:
        print(f"Installing the build's tools into {ENVIRONMENT}", flush=True)
        subprocess.run([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], check=True)
        install = ["install", "--quiet", "--disable-pip-version-check", "--no-compile", "-r", pins]
        subprocess.run([python, "-m", "pip", *map(str, install)], check=True)
        stamp.write_text(recipe)
    return python
