"""Adds Stockfish as WebAssembly, and Node.js to run it. chess_app/engine/binary.py finds both."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tools.windows.conda import windows_package
from tools.windows.pins import STOCKFISH
from tools.windows.places import CACHE

FILES = {
    "stockfish.js": f"bin/{STOCKFISH.build}.js",
    "stockfish.wasm": f"bin/{STOCKFISH.build}.wasm",
    "Copying.txt": "Copying.txt",
}
"""Their names in the zip, and in the npm package."""


def add_engine(program: Path) -> None:
    folder = program / "engine"
    shutil.copytree(stockfish_files(), folder)
    shutil.copy(windows_package("nodejs") / "node.exe", folder)
    # Node.js would obey the nearest package.json above the script, which may be anyone's.
    (folder / "package.json").write_text('{"type": "commonjs"}\n')


def stockfish_files() -> Path:
    """The cached folder with `FILES`. The package's other 200 MB are not kept."""
    folder = CACHE / f"{STOCKFISH.build}-{STOCKFISH.version}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            with tarfile.open(_download(Path(scratch))) as package:
                for name, member in FILES.items():
                    content = package.extractfile(f"package/{member}")
                    assert content, f"{member} is no file"
                    (draft / name).write_bytes(content.read())
            draft.rename(folder)
    return folder


def _download(folder: Path) -> Path:
    command = ["npm", "pack", "--loglevel=error", f"stockfish@{STOCKFISH.version}"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    (archive,) = folder.glob("*.tgz")
    with archive.open("rb") as opened:
        digest = base64.b64encode(hashlib.file_digest(opened, "sha512").digest()).decode()
    if f"sha512-{digest}" != STOCKFISH.integrity:
        raise SystemExit(f"{archive.name} does not have the checksum that pins.toml gives.")
    return archive
