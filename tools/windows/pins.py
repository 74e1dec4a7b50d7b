"""What pins.toml says."""

import tomllib
from dataclasses import dataclass

from tools.windows.places import HERE


@dataclass(frozen=True)
class CondaPin:
    name: str
    version: str
    build: str
    sha256: str


@dataclass(frozen=True)
class EnginePin:
    version: str
    build: str
    integrity: str


_pins = tomllib.loads((HERE / "pins.toml").read_text())
CONDA = {name: CondaPin(name, **fields) for name, fields in _pins["conda"].items()}
STOCKFISH = EnginePin(**_pins["stockfish"])
PYTHON_VERSION = CONDA["python"].version
PYTHON_STEM = "python" + "".join(PYTHON_VERSION.split(".")[:2])
"""As in python313.dll."""
