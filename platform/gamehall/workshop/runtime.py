"""What a browser needs to play trials: Pyodide, and the very Python files that the hall runs."""

import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse

from gamehall.workshop.simulators import CLASSIC, WorkshopGame
from gamehall.workshop.trials.pace import TRIAL_LIMIT_S, TURN_LIMIT_S
from gamehall.workshop.trials.trial import name_of

BOT_MODULES = (
    *("gamehall.mismatch", "gamehall.refusal", "gamehall.simulation", "gamehall.teams"),
    *("gamehall.workshop.trials", "gamehall.workshop.browser"),
)
_PYODIDE_FILES = {
    "loader": "pyodide.mjs",
    "interpreter": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "stdlib": "python_stdlib.zip",
    "msgspec": "msgspec-*.whl",
}


def describe_runtime(game: WorkshopGame, mode_id: str = CLASSIC) -> dict[str, Any]:
    """For static/workshop/runtime/. The sizes are for its progress bar."""
    simulation, files = game.mode(mode_id).simulation, {}
    for key, pattern in _PYODIDE_FILES.items():
        (path,) = (settings.ASSETS_DIR / "static/vendor/pyodide").glob(pattern)
        files[key] = {"url": static(f"vendor/pyodide/{path.name}"), "size": path.stat().st_size}
    for key, url, content in (
        ("trials", reverse("workshop:trials"), trials_archive()),
        ("rules", reverse("workshop:rules", args=[game.label]), rules_archive(game)),
    ):
        files[key] = {"url": _versioned(url, content), "size": len(content)}
    return {
        "files": files,
        "worker": _versioned(reverse("workshop:worker"), worker_script()),
        "simulation": name_of(simulation),
        "mode": mode_id,
        "teamSize": game.team_size(mode_id),
        "turnMs": simulation.turn_ms,
        "limits": {"turnMs": 1000 * TURN_LIMIT_S, "trialMs": 1000 * TRIAL_LIMIT_S},
        "script": static(game.simulator.script),
    }


def worker_script() -> bytes:
    return Path(settings.ASSETS_DIR, "static/workshop/runtime/worker.js").read_bytes()


def trials_archive() -> bytes:
    return _archive(BOT_MODULES)


def rules_archive(game: WorkshopGame) -> bytes:
    """The package of the classic simulation, which holds that of the team mode too."""
    return _archive((str(sys.modules[game.simulator.simulation.__module__].__package__),))


def _versioned(url: str, content: bytes) -> str:
    return f"{url}?version={sha256(content).hexdigest()[:12]}"


@cache
def _archive(modules: Iterable[str]) -> bytes:
    """These modules and packages. Their parents become namespace packages."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in modules:
            file = Path(str(import_module(name).__file__))
            is_package = file.name == "__init__.py"
            root = file.parents[name.count(".") + is_package]
            for path in sorted(file.parent.rglob("*.py")) if is_package else [file]:
                # Without the file's date, every node makes the same bytes.
                entry = ZipInfo(path.relative_to(root).as_posix())
                archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return content.getvalue()
